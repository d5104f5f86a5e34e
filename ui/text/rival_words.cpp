#include "ui/text/rival_words.h"

#include "engine/bot/level.h"
#include "engine/modes/ladder.h"
#include "ui/text/formats.h"

namespace quadwell {

namespace {

struct OpponentStrings {
    const char *name;
    const char *description;
};

constexpr std::array<OpponentStrings, kRungs> kOpponentStrings{{
    {QT_TRANSLATE_NOOP("RivalWords", "Pip"),
     QT_TRANSLATE_NOOP(
         "RivalWords",
         "Has only just learned, and hardly attacks. A little garbage flusters Pip.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Moss"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Stacks flat and takes any line that comes. Outlast the slips.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Mason"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Builds high and waits for the long piece. Strike while the wall is tall.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Burrow"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Stays low and eats garbage. Small attacks only feed a digger.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Fizz"),
     QT_TRANSLATE_NOOP(
         "RivalWords",
         "Goes quiet, builds a tower, then clears line after line. Hit the tower first.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Quill"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Knows the openings by heart. Live through the first half minute.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Vesper"),
     QT_TRANSLATE_NOOP("RivalWords", "Turns every T into an attack. Keep low and answer in kind.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Anvil"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Sends your garbage straight back. Only one big blow will do.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Ember"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Fizz's trick at twice the speed. Keep an attack ready to cancel it.")},
    {QT_TRANSLATE_NOOP("RivalWords", "Nova"),
     QT_TRANSLATE_NOOP("RivalWords",
                       "Does everything well, and never slips. The top of the ladder.")},
}};

} // namespace

QString RivalWords::name(int rung)
{
    return tr(kOpponentStrings[rung - 1].name);
}

QString RivalWords::description(int rung)
{
    return tr(kOpponentStrings[rung - 1].description);
}

QString RivalWords::manner(int rung)
{
    // In the order of Style.
    const QStringList styles{tr("All-rounder"),  tr("Beginner"),     tr("Flat stacker"),
                             tr("Quad builder"), tr("Digger"),       tr("Combo player"),
                             tr("T-spinner"),    tr("Opener expert")};
    const BotLevel level = botLevelOf(occupantOf(rung));
    return styles.value(int(level.style)) + " · " + speed(speedOf(level.pace));
}

QString RivalWords::speed(int speed)
{
    return tr("%1 pieces/s").arg(formatDecimal(speed / 100.0, 2));
}

} // namespace quadwell
