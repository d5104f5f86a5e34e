#include "engine/import/import.h"

#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "engine/storage/replay_file.h"

#include <QDir>

namespace quadwell::cli {
namespace {

/// The players' names stay out of it: they could hold anything.
QString fileNameOf(const Replay &replay, int round)
{
    return replay.date.toString("yyyy-MM-dd-")
           + QString("round-%1-").arg(round + 1, 2, 10, QChar('0'))
           + replay.id.toString(QUuid::Id128).left(12) + kReplaySuffix;
}

/// Returns the error, if there is one.
QString saveAndPrint(const ImportedRound &round, const QString &file, int index, const QDir &folder)
{
    const QString path =
        round.replay ? folder.filePath(fileNameOf(*round.replay, index)) : QString();
    QString error = round.replay ? writeReplay(path, *round.replay) : round.replay.error;
    for (int place = 0; place < std::max(1, int(round.players.size())); ++place) {
        if (!error.isEmpty()) {
            printJson({{"file", file}, {"round", index}, {"player", place}, {"error", error}});
            continue;
        }
        const ImportedRound::Player &player = round.players[place];
        printJson(
            {{"file", file},
             {"round", index},
             {"player", place},
             {"name", QString::fromStdString(round.replay->log.setup.seats[player.seat].name)},
             {"pieces", player.pieces},
             {"lines", player.lines},
             {"attack", player.attack},
             {"board", jsonOf(player.board)},
             {"replay", path},
             {"seat", player.seat}});
    }
    return error;
}

/// Returns false if `file` or any of its rounds was refused or could not be saved.
bool importIntoDirectory(const QString &file, const QDir &outputDirectory)
{
    const Result<ImportedMatch> match = importFile(file);
    if (!match) {
        printError(file + ": " + match.error);
        return false;
    }
    if (!outputDirectory.mkpath("."))
        failData(QString("--out: cannot create directory \"%1\"").arg(outputDirectory.path()));
    bool complete = true;
    for (int index = 0; index < std::ssize(*match); ++index) {
        if (const QString error = saveAndPrint((*match)[index], file, index, outputDirectory);
            !error.isEmpty()) {
            printError(file + QString(": round %1: ").arg(index) + error);
            complete = false;
        }
    }
    return complete;
}

} // namespace

int importCommand(Arguments &arguments)
{
    const QStringList files = arguments.parse(1, std::numeric_limits<int>::max(),
                                              {{"out", "Where the replays go.", "FOLDER"}});
    if (arguments.text("out").isEmpty())
        failUsage("import needs --out FOLDER");
    int status = kDone;
    for (const QString &file : files) {
        if (!importIntoDirectory(file, QDir(arguments.text("out"))))
            status = kBadData;
    }
    return status;
}

} // namespace quadwell::cli
