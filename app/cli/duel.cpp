#include "engine/bot/duel.h"
#include "app/cli/clock_duel.h"
#include "app/cli/commands.h"
#include "engine/players/duelist.h"

#include <QJsonArray>

namespace quadwell::cli {
namespace {

/// One side of the duel, and its totals.
class Side {
public:
    Side(const QString &name, Millis thinkingTime)
        : m_name(name)
        , m_bot(name, thinkingTime)
    {
        bool number = false;
        name.toDouble(&number);
        if (name.trimmed().isEmpty() || (number && !m_bot.builtIn())) {
            failUsage(QString("a bot is a level from 1 to %1 or a command, not \"%2\"")
                          .arg(kBotLevels)
                          .arg(name));
        }
    }

    bool builtIn() const { return m_bot.builtIn(); }
    int wins() const { return m_wins; }

    Contestant enter(std::uint64_t seed, bool seesGarbage)
    {
        m_bot.newGame(seed);
        return [this, seesGarbage](View view) {
            view.waitingGarbage *= int(seesGarbage);
            return m_bot.move(view);
        };
    }

    void record(int game, const Tally &tally, bool won)
    {
        m_wins += int(won);
        m_pieces += tally.pieces;
        m_attack += tally.attack;
        const std::optional<QString> failure = m_bot.failure();
        if (m_bot.couldNotPlay())
            failData(QString("%1 could not play: %2").arg(m_name, *failure));
        if (!failure || won)
            return;
        ++m_forfeits;
        printError(QString("game %1 is forfeited by %2: %3")
                       .arg(QString::number(game + 1), m_name, *failure));
    }

    QJsonObject summary() const
    {
        return {{"name", m_name},         {"wins", m_wins},
                {"forfeits", m_forfeits}, {"pieces", m_pieces},
                {"attack", m_attack},     {"nodes_per_move", qRound64(m_bot.nodesPerMove())}};
    }

private:
    QString m_name;
    Duelist m_bot;
    int m_wins = 0;
    int m_forfeits = 0;
    qint64 m_pieces = 0;
    qint64 m_attack = 0;
};

} // namespace

int duelCommand(Arguments &arguments)
{
    const QStringList names = arguments.parse(
        2, 2,
        {{"games", "The number of games.", "N", "100"},
         {"think", "Time for each piece, for programs and level 5.", "MS", "20"},
         {"seed", "The first seed; each is played from both seats.", "N", "1"},
         {"clock", "Play built-in bots in simulated real time, so that speed counts."},
         {"rules", "standard or league.", "R", "standard"},
         {"progress", "Report each game on stderr."}});
    const int games = static_cast<int>(arguments.number("games", 1, 1'000'000));
    const Millis think = arguments.number("think", 0, 60'000);
    const std::uint64_t firstSeed = arguments.number("seed", 0, std::numeric_limits<qint64>::max());
    const RuleSet *ruleSet = findRuleSet(arguments.text("rules").toStdString());
    if (ruleSet == nullptr)
        failUsage(
            QString("--rules is standard or league, not \"%1\"").arg(arguments.text("rules")));
    if (arguments.has("clock")) {
        printJson(duelOnTheClock(names, games, firstSeed, *ruleSet, arguments.has("progress")));
        return kDone;
    }
    if (ruleSet->parts)
        failUsage("--rules needs --clock");
    Side a(names[0], think);
    Side b(names[1], think);
    const bool seeGarbage = a.builtIn() && b.builtIn(); // TBP cannot tell a program of it

    for (int game = 0; game < games; ++game) {
        const std::uint64_t seed = firstSeed + game / 2;
        const DuelResult result =
            playDuel({a.enter(seed, seeGarbage), b.enter(seed, seeGarbage)}, seed, game % 2);
        a.record(game, result.tallies[0], result.winner == 0);
        b.record(game, result.tallies[1], result.winner == 1);
        if (arguments.has("progress")) {
            printError(QString("game %1: %2 pieces, score %3-%4")
                           .arg(game + 1)
                           .arg(result.tallies[0].pieces)
                           .arg(a.wins())
                           .arg(b.wins()));
        }
    }
    QJsonObject result = scoreOf(games, a.wins(), b.wins());
    result["bots"] = QJsonArray{a.summary(), b.summary()};
    printJson(result);
    return kDone;
}

} // namespace quadwell::cli
