#include "ui/text/words.h"

#include "engine/import/import.h"
#include "engine/import/recording.h"
#include "engine/modes/daily.h"
#include "engine/rules/names.h"
#include "ui/text/direction.h"
#include "ui/text/own_words.h"
#include "ui/text/rival_words.h"

namespace quadwell {
namespace {

struct ModeWords {
    std::string_view id;
    const char *title;
    const char *description;
};

constexpr auto kModeWords = std::to_array<ModeWords>({
    {"marathon", QT_TRANSLATE_NOOP("Words", "Marathon"),
     QT_TRANSLATE_NOOP("Words", "Clear 150 lines as the speed rises.")},
    {"endless", QT_TRANSLATE_NOOP("Words", "Endless"),
     QT_TRANSLATE_NOOP("Words", "Faster every minute. How long can you last?")},
    {"time-attack", QT_TRANSLATE_NOOP("Words", "Time Attack"),
     QT_TRANSLATE_NOOP("Words", "Score all you can in two minutes.")},
    {"sprint", QT_TRANSLATE_NOOP("Words", "Sprint"),
     QT_TRANSLATE_N_NOOP("Words", "Clear %n line(s) as fast as you can.")},
    {"dig", QT_TRANSLATE_NOOP("Words", "Dig"),
     QT_TRANSLATE_N_NOOP("Words", "Dig through %n row(s) of garbage.")},
    {"zen", QT_TRANSLATE_NOOP("Words", "Zen"),
     QT_TRANSLATE_NOOP("Words", "No hurry and no game over.")},
    {"basic", QT_TRANSLATE_NOOP("Words", "Basic"),
     QT_TRANSLATE_NOOP("Words", "The plain game: one point a line.")},
    {"classic", QT_TRANSLATE_NOOP("Words", "Classic"),
     QT_TRANSLATE_NOOP("Words", "The 1989 console rules, to the frame.")},
    {"versus", QT_TRANSLATE_NOOP("Words", "Versus"),
     QT_TRANSLATE_NOOP("Words", "Trade garbage with a bot, and climb the ladder.")},
    {"two-player", QT_TRANSLATE_NOOP("Words", "Two Players"),
     QT_TRANSLATE_NOOP("Words", "Side by side, at one computer.")},
    {kNetworkModeId, QT_TRANSLATE_NOOP("Words", "Network"),
     QT_TRANSLATE_NOOP("Words",
                       "Two computers on the same network. One hosts, and the other joins.")},
    {"practice", QT_TRANSLATE_NOOP("Words", "Practice"),
     QT_TRANSLATE_NOOP("Words", "Try anything, with undo and hints.")},
    {kOwnModeId, QT_TRANSLATE_NOOP("Words", "Your Own"),
     QT_TRANSLATE_NOOP(
         "Words",
         "Choose the goal, the rules, the gravity and the board. Then play it, and share it.")},
    {kImportedModeId, QT_TRANSLATE_NOOP("Words", "Imported"),
     QT_TRANSLATE_NOOP("Words", "A game from a TETR.IO file.")},
    {kDailyModeId, QT_TRANSLATE_NOOP("Words", "Daily Challenge"),
     QT_TRANSLATE_NOOP("Words", "A new one every day, the same for everyone.")},
});

/// Null for a mode that only a later version knows.
const ModeWords *wordsOf(std::string_view id)
{
    const Mode *mode = findMode(id);
    const auto *found =
        std::ranges::find(kModeWords, mode != nullptr ? mode->family() : id, &ModeWords::id);
    return found == kModeWords.end() ? nullptr : found;
}

} // namespace

QString Words::modeTitle(std::string_view id)
{
    const ModeWords *words = wordsOf(id);
    if (words == nullptr)
        return QString::fromUtf8(id);
    if (const Mode *mode = findMode(id); mode != nullptr && !mode->variantOf.empty())
        return tr("%1 %2", "a mode and its length").arg(tr(words->title)).arg(mode->length());
    return tr(words->title);
}

QString Words::modeDescription(std::string_view id)
{
    const ModeWords *words = wordsOf(id);
    if (words == nullptr)
        return {};
    const Mode *mode = findMode(id);
    const bool counted = mode != nullptr && lengthsOf(*mode).size() > 1;
    return tr(words->description, nullptr, counted ? mode->length() : -1);
}

QString Words::ruleSetTitle(std::string_view id)
{
    if (id == kStandardRuleSet)
        return tr("Standard", "a rule set");
    if (id == kCustomRoomRuleSetId)
        return tr("Custom Room");
    if (id == kCustomSoloRuleSetId)
        return tr("Custom Game");
    if (id == kFortyLinesRuleSetId)
        return tr("40 Lines");
    return id == "league" ? tr("League", "a rule set") : QString::fromUtf8(id);
}

QString Words::ruleSetDescription(const RuleSet &ruleSet)
{
    return ruleSet.parts ? tr("Every piece can spin, combos multiply, and a long back-to-back "
                              "chain stores up a surge.")
                         : tr("The standard rules.");
}

QString Words::spinTitle(PieceType type, Spin spin)
{
    if (type != PieceType::T)
        return tr("%1-spin", "a piece's letter").arg(letterOf(type));
    return spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin");
}

QString Words::groupTitle(ModeGroup group)
{
    return QStringList{tr("Solo"), tr("Retro"), tr("Together"), tr("Practice")}.value(int(group));
}

QString Words::lengthTitle(const Mode &mode)
{
    return mode.rules.goal.digRows > 0 ? tr("%n row(s)", nullptr, mode.length())
                                       : tr("%n line(s)", nullptr, mode.length());
}

QString Words::handicapTitle(Handicap::Step step)
{
    return QStringList{tr("No help"), tr("A little help"), tr("More help"), tr("Lots of help")}
        .value(int(step));
}

QString Words::handicapDescription(Handicap::Step step)
{
    return QStringList{tr("The usual rules."), tr("Less garbage, and more time to slide a piece."),
                       tr("Slower pieces, much less garbage, and every line attacks."),
                       tr("Very slow pieces, hardly any garbage, and every line attacks hard.")}
        .value(int(step));
}

QString Words::difficultyTitle(const std::string &key, const std::string &name)
{
    if (key == "gentle")
        return tr("Gentle");
    if (key == "easy")
        return tr("Easy");
    if (key == "normal")
        return tr("Normal");
    if (key == "hard")
        return tr("Hard");
    if (key == "expert")
        return tr("Expert");
    return QString::fromStdString(name);
}

QString Words::gameTitle(const Setup &setup)
{
    if (const std::optional<OwnKey> key = OwnKey::parse(setup.modeId, setup.difficultyKey))
        return OwnWords::title(key->id, setup.difficultyName);
    QStringList parts{modeTitle(setup.modeId)};
    if (setup.ruleSetId != kStandardRuleSet)
        parts << ruleSetTitle(setup.ruleSetId);
    if (const Mode *mode = findMode(setup.modeId); mode && mode->takesDifficulty && !setup.editable)
        parts << difficultyTitle(setup.difficultyKey, setup.difficultyName);
    else if (const int round = importedRoundOf(setup); round > 0)
        parts << tr("Round %1").arg(round);
    else if (setup.modeId == kDailyModeId)
        parts << QString::fromStdString(setup.difficultyKey);
    return dotted(parts);
}

QString Words::botTitle(const Occupant &bot)
{
    if (bot.rung > 0)
        return RivalWords::name(bot.rung);
    const QString title = bot.botLevel ? tr("Bot, level %1").arg(*bot.botLevel) : tr("Outside bot");
    return bot.botSpeed > 0 ? title + " · " + RivalWords::speed(bot.botSpeed) : title;
}

QString Words::playerTitle(const QString &name)
{
    return name.isEmpty() ? tr("Player") : name;
}

QString Words::opponentTitle(const QString &name)
{
    return name.isEmpty() ? tr("Opponent") : name;
}

QString Words::replayFilter()
{
    return tr("Quadwell replays") + " (*.qwreplay)";
}

QString Words::openFilter()
{
    return tr("Replays and TETR.IO matches") + " (*.qwreplay *.ttrm *.ttr)";
}

QString Words::figureTitle(Figure figure)
{
    switch (figure) {
    case Figure::Score:
        return tr("Score");
    case Figure::Level:
        return tr("Level");
    case Figure::Lines:
        return tr("Lines");
    case Figure::LinesLeft:
    case Figure::DigRowsLeft:
        return tr("Lines left");
    case Figure::Time:
        return tr("Time");
    case Figure::TimeLeft:
        return tr("Time left");
    case Figure::Pieces:
        return tr("Pieces");
    case Figure::Pace:
        return tr("Pieces/s", "pieces a second");
    case Figure::Attack:
        return tr("Attack");
    case Figure::AttackRate:
        return tr("Attack/min");
    case Figure::GarbageCleared:
        //: Rows of garbage cleared. It has very little room.
        return tr("Rows dug");
    case Figure::QuadsLeft:
        return tr("Quads left");
    case Figure::Grade:
        return tr("Grade", "a rank earned by score");
    case Figure::Combo:
        return tr("Combo");
    case Figure::LongestCombo:
        return tr("Longest combo");
    case Figure::NextWave:
        return tr("Next wave", "of garbage");
    }
    return {};
}

QString Words::clearTitle(int lines)
{
    return QStringList{tr("Single"), tr("Double"), tr("Triple"), tr("Quad")}.value(lines - 1);
}

} // namespace quadwell
