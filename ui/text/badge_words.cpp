#include "ui/text/badge_words.h"

#include <algorithm>
#include <array>

namespace quadwell {
namespace {

struct BadgeStrings {
    std::string_view id;
    const char *title;
    const char *description;
};

constexpr auto kBadgeStrings = std::to_array<BadgeStrings>({
    {"first-line", QT_TRANSLATE_NOOP("BadgeWords", "First Line"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear a line.")},
    {"double", QT_TRANSLATE_NOOP("BadgeWords", "Two at Once"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 2 lines with one piece.")},
    {"ten-lines", QT_TRANSLATE_NOOP("BadgeWords", "Warmed Up"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 10 lines in one game.")},
    {"triple", QT_TRANSLATE_NOOP("BadgeWords", "Three at Once"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 3 lines with one piece.")},
    {"first-quad", QT_TRANSLATE_NOOP("BadgeWords", "First Quad"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear four lines with one piece.")},
    {"first-daily", QT_TRANSLATE_NOOP("BadgeWords", "Today’s the Day"),
     QT_TRANSLATE_NOOP("BadgeWords", "Complete a daily challenge.")},
    {"ten-games", QT_TRANSLATE_NOOP("BadgeWords", "One More Game"),
     QT_TRANSLATE_NOOP("BadgeWords", "Play 10 games.")},
    {"combo", QT_TRANSLATE_NOOP("BadgeWords", "On a Roll"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear lines with 3 pieces in a row.")},
    {"sprinter", QT_TRANSLATE_NOOP("BadgeWords", "Over the Line"),
     QT_TRANSLATE_NOOP("BadgeWords", "Finish a Sprint.")},
    {"digger", QT_TRANSLATE_NOOP("BadgeWords", "Daylight"),
     QT_TRANSLATE_NOOP("BadgeWords", "Finish a Dig.")},
    {"beat-bot", QT_TRANSLATE_NOOP("BadgeWords", "First Win"),
     QT_TRANSLATE_NOOP("BadgeWords", "Beat a bot.")},
    {"explorer", QT_TRANSLATE_NOOP("BadgeWords", "Explorer"),
     QT_TRANSLATE_NOOP("BadgeWords", "Play 5 different modes.")},
    {"score", QT_TRANSLATE_NOOP("BadgeWords", "High Scorer"),
     QT_TRANSLATE_NOOP("BadgeWords", "Score 20,000 points in one game.")},
    {"three-days", QT_TRANSLATE_NOOP("BadgeWords", "Back Again"),
     QT_TRANSLATE_NOOP("BadgeWords", "Complete the daily challenge 3 days in a row.")},
    {"back-to-back", QT_TRANSLATE_NOOP("BadgeWords", "Back to Back"),
     QT_TRANSLATE_NOOP("BadgeWords",
                       "Make two quads or T-spin clears with no other clear between.")},
    {"first-t-spin", QT_TRANSLATE_NOOP("BadgeWords", "First Twist"),
     QT_TRANSLATE_NOOP("BadgeWords", "Make a T-spin.")},
    {"thousand-lines", QT_TRANSLATE_NOOP("BadgeWords", "Bricklayer"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 1,000 lines in all.")},
    {"marathon", QT_TRANSLATE_NOOP("BadgeWords", "The Distance"),
     QT_TRANSLATE_NOOP("BadgeWords", "Finish a Marathon.")},
    {"finesse", QT_TRANSLATE_NOOP("BadgeWords", "Light Touch"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 10 lines in a row without a finesse fault.")},
    {"week", QT_TRANSLATE_NOOP("BadgeWords", "A Full Week"),
     QT_TRANSLATE_NOOP("BadgeWords", "Complete the daily challenge 7 days in a row.")},
    {"t-spin-double", QT_TRANSLATE_NOOP("BadgeWords", "Double Twist"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 2 lines with a T-spin.")},
    {"hundred-quads", QT_TRANSLATE_NOOP("BadgeWords", "Well Keeper"),
     QT_TRANSLATE_NOOP("BadgeWords", "Make 100 quads in all.")},
    {"quick-sprint", QT_TRANSLATE_NOOP("BadgeWords", "Quick Hands"),
     QT_TRANSLATE_NOOP("BadgeWords", "Finish a 40-line Sprint in under two minutes.")},
    {"beat-bot-3", QT_TRANSLATE_NOOP("BadgeWords", "Contender"),
     QT_TRANSLATE_NOOP("BadgeWords", "Beat the bot at level 3 or above.")},
    {"classic", QT_TRANSLATE_NOOP("BadgeWords", "Old School"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 100 lines in one Classic game.")},
    {"long-combo", QT_TRANSLATE_NOOP("BadgeWords", "Unstoppable"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear lines with 7 pieces in a row.")},
    {"deep-dig", QT_TRANSLATE_NOOP("BadgeWords", "Bedrock"),
     QT_TRANSLATE_NOOP("BadgeWords", "Finish a Dig of 100 rows.")},
    {"thirty-dailies", QT_TRANSLATE_NOOP("BadgeWords", "Regular"),
     QT_TRANSLATE_NOOP("BadgeWords", "Complete 30 daily challenges.")},
    {"t-spin-triple", QT_TRANSLATE_NOOP("BadgeWords", "Triple Twist"),
     QT_TRANSLATE_NOOP("BadgeWords", "Clear 3 lines with a T-spin.")},
    {"fast-sprint", QT_TRANSLATE_NOOP("BadgeWords", "Lightning"),
     QT_TRANSLATE_NOOP("BadgeWords", "Finish a 40-line Sprint in under a minute.")},
    {"beat-bot-5", QT_TRANSLATE_NOOP("BadgeWords", "Champion"),
     QT_TRANSLATE_NOOP("BadgeWords", "Beat the bot at level 5.")},
    {"perfect-clear", QT_TRANSLATE_NOOP("BadgeWords", "Perfect Clear"),
     QT_TRANSLATE_NOOP("BadgeWords", "Leave the well completely empty.")},
});

QString textOf(std::string_view id, const char *BadgeStrings::*part)
{
    const auto *found = std::ranges::find(kBadgeStrings, id, &BadgeStrings::id);
    return found == kBadgeStrings.end() ? QString() : BadgeWords::tr(found->*part);
}

} // namespace

QString BadgeWords::title(std::string_view id)
{
    return textOf(id, &BadgeStrings::title);
}

QString BadgeWords::description(std::string_view id)
{
    return textOf(id, &BadgeStrings::description);
}

} // namespace quadwell
