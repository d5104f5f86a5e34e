// Measures the bot's figures in docs/performance.md that `quadwell-cli duel` does not.

#include "engine/bot/duel.h"
#include "engine/movegen/instruction_set.h"
#include "engine/movegen/perft.h"
#include "engine/players/duelist.h"
#include "engine/rules/names.h"

#include <QCoreApplication>
#include <QProcess>

#include <cstdio>
#include <sys/resource.h>

namespace {

using namespace quadwell;

/// Of this process, or of its ended children.
double cpuSeconds(int whose = RUSAGE_SELF)
{
    rusage usage{};
    getrusage(whose, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Runs `work` once with each instruction set, the widest first.
template <class Work>
void forEachInstructionSet(Work work)
{
    for (int set = int(bestInstructionSet()); set >= 0; --set) {
        limitInstructionSet(static_cast<InstructionSet>(set));
        work(std::string(nameOf(instructionSet())));
    }
    limitInstructionSet(bestInstructionSet());
}

/// Each peer is a program that takes the queue and prints the count.
int benchPerft(const QStringList &peers)
{
    constexpr auto queue = "IOLJSZT";
    std::uint64_t nodes = 0;
    const auto report = [&](const std::string &name, double seconds) {
        std::printf("%s: %.0f nodes, %.2f CPU s, %.0f million a second\n", name.c_str(),
                    double(nodes), seconds, double(nodes) / seconds / 1e6);
    };
    forEachInstructionSet([&](const std::string &set) {
        const double start = cpuSeconds();
        nodes = perft(*parsePieces(queue));
        report(set, cpuSeconds() - start);
    });
    for (const QString &peer : peers) {
        const double start = cpuSeconds(RUSAGE_CHILDREN);
        QProcess process;
        process.start(peer, {queue});
        process.waitForFinished(-1);
        if (!process.readAll().contains(QByteArray::number(qulonglong{nodes}))) {
            std::fprintf(stderr, "%s did not print the same count\n", qPrintable(peer));
            return 1;
        }
        report(peer.toStdString(), cpuSeconds(RUSAGE_CHILDREN) - start);
    }
    return 0;
}

int benchSearch()
{
    constexpr int pieces = 100;
    forEachInstructionSet([](const std::string &set) {
        const Contestant bot = contestantOf(botLevel(kBotLevels), 1);
        TurnGame game(1);
        const double start = cpuSeconds();
        for (int piece = 0; piece < pieces; ++piece)
            game.play(bot(game.view()).value());
        std::printf("%s: level 5 thinks %.1f CPU ms a piece\n", set.c_str(),
                    1000 * (cpuSeconds() - start) / pieces);
    });
    const View view = TurnGame(1).view();
    const double start = cpuSeconds();
    const Choice widest =
        search(view, reachableMoves(view, {}), weightsFor(Aim::Versus), {kMaxWidth}).value();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("widest search: %.1f million nodes a second, %.1f MiB peak for the process\n",
                double(widest.nodes) / (cpuSeconds() - start) / 1e6,
                double(usage.ru_maxrss) / 1024);
    return 0;
}

/// The bot plays alone, from a fresh `start` for each piece.
int benchSolo(const QString &name, int pieces)
{
    constexpr Millis thinkingTime = 20;
    Duelist bot(name, thinkingTime);
    TurnGame game(1);
    while (game.tally().pieces < pieces && !game.lost()) {
        bot.newGame(game.tally().pieces);
        const std::optional<Move> move = bot.move(game.view());
        if (!move)
            break;
        game.play(*move);
    }
    const Tally &tally = game.tally();
    std::printf("survived %d of %d pieces, %.3f attack a piece, %.0f nodes a move\n", tally.pieces,
                pieces, double(tally.attack) / std::max(1, tally.pieces), bot.nodesPerMove());
    return tally.pieces == pieces ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    const QString name = words.value(0);
    if (name == "perft")
        return benchPerft(words.mid(1));
    if (name == "search")
        return benchSearch();
    if (const int pieces = words.value(2).toInt(); name == "solo" && pieces > 0)
        return benchSolo(words[1], pieces);

    std::fputs("Usage: bench_bot perft [PEER...] | search | solo BOT PIECES \n", stderr);
    return 2;
}
