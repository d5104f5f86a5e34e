#include "app/cli/commands.h"
#include "app/system/console.h"

#include <QCoreApplication>

namespace quadwell::cli {
namespace {

constexpr Command kCommands[] = {
    {"place", "[FILE]", "Play one piece's moves, without time.", placeCommand},
    {"run", "[FILE] [--save REPLAY]", "Play timed inputs through the real game.", runCommand},
    {"verify", "REPLAY", "Play a replay and check its recorded result.", verifyCommand},
    {"import", "FILE... --out FOLDER", "Turn TETR.IO .ttrm or .ttr files into replays.",
     importCommand},
    {"scores", "[--all] [--json | --csv]", "List the leaderboards, or every game.", scoresCommand},
    {"daily", "[YYYY-MM-DD]", "Print a day's challenge; today's without a date.", dailyCommand},
    {"game", "FILE", "Check a .qwgame file and name its table.", gameCommand},
    {"fumen", "decode|encode [FILE]", "Turn fumen text into pages, or back.", fumenCommand},
    {"perft", "QUEUE [--spins]", "Count the ways to place a queue of pieces.", perftCommand},
    {"solve", "[FILE] [--threads N] [--progress]",
     "Find a perfect clear, or count the queues that have one.", solveCommand},
    {"cover", "[FILE] [--threads N] [--progress]", "Count the queues that can build a setup.",
     coverCommand},
    {"bot", "", "Be the strongest bot, speaking TBP on stdin and stdout.", botCommand},
    {"duel", "A B [--games N] [--think MS] [--seed N] [--clock] [--rules R] [--progress]",
     "Referee two levels, ladder opponents or TBP programs.", duelCommand},
    {"review", "REPLAY [--seat N]", "Grade a replay's moves, and find what to improve.",
     reviewCommand},
    {"host",
     "[--bind ADDRESS] [--port N] [--code C] --bot L [--rounds N] [--save REPLAY] [--announce] "
     "[--allow-non-local]",
     "Wait for a guest, and play a match over the network with a bot.", hostCommand},
    {"join", "HOST:PORT --code C --bot L [--save REPLAY]", "Be that guest.", joinCommand},
};

QString help()
{
    QString text = "Usage: quadwell-cli COMMAND [ARGUMENTS]\n"
                   "Quadwell's rules, bots and files, for scripts. Needs no display.\n\n";
    for (const Command &command : kCommands) {
        const QString call = QString("%1 %2").arg(command.name, command.synopsis).trimmed();
        text += QString("  %1\n      %2\n").arg(call, command.summary);
    }
    return text
           + "\nquadwell-cli COMMAND --help lists a command's options; --version shows the version."
             "\nExit status: 0 done, 1 bad data, 2 bad usage.";
}

int dispatch(QStringList words)
{
    if (words.isEmpty())
        failUsage("no command given\n" + help());
    const QString name = words.takeFirst();
    if (name == "--help" || name == "-h" || name == "help") {
        printLine(help().toUtf8());
        return kDone;
    }
    if (name == "--version" || name == "-v") {
        printLine("quadwell-cli " QUADWELL_VERSION);
        return kDone;
    }
    for (const Command &command : kCommands) {
        if (name == command.name) {
            Arguments arguments(command, words);
            return command.run(arguments);
        }
    }
    failUsage(QString("unknown command \"%1\"; quadwell-cli --help lists them").arg(name));
}

} // namespace
} // namespace quadwell::cli

int main(int argc, char **argv)
{
    using namespace quadwell::cli;
    quadwell::prepareCommandLineProgram();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QUADWELL_VERSION);
    try {
        return dispatch(QCoreApplication::arguments().mid(1));
    } catch (const Exit &exit) {
        if (!exit.message.isEmpty())
            printError(exit.message);
        return exit.status;
    }
}
