#include "ui/text/own_words.h"

#include "ui/text/formats.h"
#include "ui/text/words.h"

namespace quadwell {

namespace {

struct ShippedWords {
    std::string_view id;
    const char *title;
    const char *description;
};

constexpr auto kShippedWords = std::to_array<ShippedWords>({
    {"survival", QT_TRANSLATE_NOOP("OwnWords", "Survival"),
     QT_TRANSLATE_NOOP("OwnWords", "Garbage rises ever faster. How long can you keep it down?")},
    {"master", QT_TRANSLATE_NOOP("OwnWords", "Master"),
     QT_TRANSLATE_NOOP("OwnWords",
                       "Pieces land at once. Slide them home and climb from grade 9 to M.")},
    {"invisible", QT_TRANSLATE_NOOP("OwnWords", "Invisible"),
     QT_TRANSLATE_NOOP("OwnWords", "The stack fades from sight. Only a clear lights it up again.")},
    {"four-wide", QT_TRANSLATE_NOOP("OwnWords", "Four-Wide"),
     QT_TRANSLATE_NOOP("OwnWords", "Clear a line with every piece, and keep the combo alive.")},
});

const ShippedWords *wordsOf(const std::string &id, const std::string &name)
{
    const auto *found = std::ranges::find(kShippedWords, id, &ShippedWords::id);
    return found != kShippedWords.end() && name == found->title ? found : nullptr;
}

QString seconds(int length)
{
    return formatDecimal(length / 1000.0, length % 1000 == 0 ? 0 : 1);
}

} // namespace

QString OwnWords::title(const std::string &id, const std::string &name)
{
    if (const ShippedWords *words = wordsOf(id, name))
        return tr(words->title);
    return name.empty() ? tr("My game") : QString::fromStdString(name);
}

QString OwnWords::description(const OwnGame &game)
{
    const ShippedWords *words = wordsOf(game.id, game.name);
    return words != nullptr ? tr(words->description) : goal(game);
}

QString OwnWords::goal(const OwnGame &game)
{
    using Aim = OwnGame::Aim;
    const int target = game.target();
    switch (game.aim().value_or(Aim::Score)) {
    case Aim::Score:
        break;
    case Aim::ScoreInTime:
        return tr("Score all you can in %1.", "a time").arg(formatTime(game.rules.goal.timeLimit));
    case Aim::ScoreInLines:
        return tr("Score all you can in %n line(s).", nullptr, target);
    case Aim::RaceLines:
        return tr("Clear %n line(s) as fast as you can.", nullptr, target);
    case Aim::RaceQuads:
        return tr("Make %n quad(s) as fast as you can.", nullptr, target);
    case Aim::RaceDig:
        return tr("Dig through %n row(s) as fast as you can.", nullptr, target);
    case Aim::Last:
        return tr("Last as long as you can.");
    }
    return tr("Score all you can before the well fills.");
}

QStringList OwnWords::traits(const OwnGame &game)
{
    const Rules &rules = game.rules;
    const auto all = std::to_array<std::pair<bool, QString>>({
        {rules.timing.control == Timing::Control::Frames, tr("Console controls")},
        {detectsImmobileSpin(rules.turning.spins, PieceType::I), tr("Every piece spins")},
        {!rules.gravity, tr("No gravity")},
        {rules.fallsAtOnce(), tr("Instant gravity")},
        {rules.startLevel > 1, tr("From level %1").arg(rules.startLevel)},
        {rules.delays.shrink > 0, tr("Shrinking delays")},
        {rules.topGrade > 0, tr("Grade M at %1").arg(formatNumber(rules.topGrade))},
        {rules.flood.every > 0, (rules.flood.quicken > 0 ? tr("Garbage every %1 s, then faster")
                                                         : tr("Garbage every %1 s"))
                                    .arg(seconds(rules.flood.every))},
        {rules.shaft.narrow(), tr("Well %1 wide").arg(rules.shaft.width)},
        {rules.sight > 0, tr("Pieces vanish after %1 s").arg(seconds(rules.sight))},
        {rules.randomizer != Randomizer::Bag, tr("No bag")},
        {rules.previews != Rules().previews, tr("Previews: %1").arg(rules.previews)},
        {!rules.hold, tr("No hold")},
        {!rules.ghost && !rules.fallsAtOnce(), tr("No ghost")},
        {!rules.turning.kicks, tr("No kicks")},
    });
    QStringList found;
    for (const auto &[holds, words] : all) {
        if (holds)
            found << words;
    }
    return found;
}

QString OwnWords::result(const Setup &setup, std::int64_t score, Millis time)
{
    QString text = formatResult(setup.ranking, score, time);
    if (setup.rules.topGrade > 0)
        text += " · " + Words::figureTitle(Figure::Grade) + ' '
                + formatFigure(Figure::Grade, gradeOf(score, setup.rules), 0);
    return text;
}

QString OwnWords::fileFilter()
{
    return tr("Quadwell games") + " (*.qwgame)";
}

} // namespace quadwell
