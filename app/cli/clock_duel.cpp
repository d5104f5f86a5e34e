#include "app/cli/clock_duel.h"

#include "engine/bot/clock_duel.h"
#include "engine/bot/duel.h"
#include "engine/modes/ladder.h"
#include "engine/modes/match_story.h"
#include "engine/training/book_mind.h"

#include <QJsonArray>

namespace quadwell::cli {

namespace {

constexpr Millis kLongestGame = Millis{20} * 60'000;

/// "mason", "3" or "3@1.5".
Occupant botNamed(const QString &name)
{
    if (const int rung = rungOf(name.toLower().toStdString()); rung > 0)
        return occupantOf(rung);
    const int level = name.section('@', 0, 0).toInt();
    const double speed = 100 * name.section('@', 1).toDouble();
    const bool paced = speed >= kSlowestBot && speed <= kFastestBot;
    if (level >= 1 && level <= kBotLevels && (paced || !name.contains('@')))
        return Occupant::bot(level, paced ? qRound(speed) : 0);
    QStringList rivals;
    for (const Rival &rival : kLadder)
        rivals << QString::fromUtf8(rival.id);
    failUsage(
        QString("with --clock a bot is a level from 1 to %1, LEVEL@SPEED with %2 to %3 pieces "
                "a second, or one of %4; not \"%5\"")
            .arg(kBotLevels)
            .arg(kSlowestBot / 100.0)
            .arg(kFastestBot / 100.0)
            .arg(rivals.join(", "), name));
}

QJsonObject summaryOf(const QString &name, int wins, const MatchStory::Totals &totals, Millis time)
{
    const double seconds = double(std::max<Millis>(1, time)) / 1000;
    return {{"name", name},
            {"wins", wins},
            {"forfeits", 0},
            {"pieces", totals.pieces},
            {"attack", totals.attack},
            {"pieces_per_second", totals.pieces / seconds},
            {"attack_per_minute", 60 * totals.attack / seconds},
            {"lines", totals.lines},
            {"garbage_cleared", totals.garbageCleared},
            {"mean_height", double(totals.heights) / std::max(1, totals.pieces)},
            {"quads", totals.quads},
            {"t_spins", totals.tSpins},
            {"perfect_clears", totals.perfectClears},
            {"combo_attack", totals.comboAttack},
            {"longest_combo", totals.longestCombo}};
}

} // namespace

QJsonObject duelOnTheClock(const QStringList &names, int games, std::uint64_t firstSeed,
                           const RuleSet &ruleSet, bool progress)
{
    const std::array bots{botNamed(names[0]), botNamed(names[1])};
    std::array<int, 2> wins{};
    std::array<MatchStory::Totals, 2> totals;
    Millis time = 0;
    for (int game = 0; game < games; ++game) {
        Setup setup = Setup::of(*findMode("versus"), {}, firstSeed + game, ruleSet);
        const auto seatOf = [game](int side) { return (side + game) % 2; };
        for (const int side : {0, 1})
            setup.seats[seatOf(side)].occupant = bots[side];
        const MatchStory story =
            MatchStory::of(playOnTheClock(setup, kLongestGame, chooseWithBook));
        time += story.length();
        for (const int side : {0, 1}) {
            wins[side] += int(story.rounds.back().winner == seatOf(side));
            totals[side].add(story.totals[seatOf(side)]);
        }
        if (progress) {
            printError(QString("game %1: %2 s, score %3-%4")
                           .arg(game + 1)
                           .arg(story.length() / 1000)
                           .arg(wins[0])
                           .arg(wins[1]));
        }
    }
    QJsonObject result = scoreOf(games, wins[0], wins[1]);
    result["seconds"] = double(time) / 1000;
    result["bots"] = QJsonArray{summaryOf(names[0], wins[0], totals[0], time),
                                summaryOf(names[1], wins[1], totals[1], time)};
    return result;
}

QJsonObject scoreOf(int games, int firstWins, int secondWins)
{
    const int draws = games - firstWins - secondWins;
    const double points = firstWins + draws / 2.0;
    const Interval interval = winInterval(points, games);
    return {{"games", games},
            {"wins", QJsonArray{firstWins, secondWins}},
            {"draws", draws},
            {"share", points / games},
            {"interval", QJsonArray{interval.low, interval.high}}};
}

} // namespace quadwell::cli
