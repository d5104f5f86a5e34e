#include "app/cli/commands.h"
#include "engine/io/ini_file.h"
#include "engine/storage/score_export.h"
#include "engine/storage/storage.h"

namespace quadwell::cli {
namespace {

/// The name comes last because its width on a terminal is not known.
QString formatScoreLine(const QString &label, const ScoreRow &row)
{
    const QString figures =
        label
        + QString::asprintf(" %10lld %6d %6d %4lld:%06.3f  ", qint64{row.score}, row.lines,
                            row.level, qint64{row.time / 60'000}, double(row.time % 60'000) / 1000);
    return figures + row.date.toLocalTime().toString("yyyy-MM-dd HH:mm  ") + row.name
           + (row.chosenStart ? " (chosen start)" : "") + (row.resumed ? " (resumed)" : "");
}

QByteArray asText(const ScoreBook &book, ExportScope scope)
{
    const QString columns = "      score  lines  level        time  date              name";
    QStringList tables;
    for (const TableSummary &table : book.tables()) {
        const QString &difficulty =
            table.difficultyName.isEmpty() ? table.id.difficulty : table.difficultyName;
        QString text = table.id.mode + ", " + difficulty
                       + (table.id.rules.isEmpty() ? QString() : ", " + table.id.rules) + "\n rank"
                       + columns;
        int rank = 0;
        for (const ScoreRow &row : book.table(table.id))
            text += '\n' + formatScoreLine(QString::number(++rank).rightJustified(5), row);
        tables.append(text);
    }
    if (const QList<ScoreRow> rows = book.unrankedRows();
        scope == ExportScope::AllGames && !rows.isEmpty()) {
        const auto formatLabel = [](const QString &mode, const QString &result) {
            return QString(" %1 %2").arg(mode, -11).arg(result, -9);
        };
        QString text = "unranked\n" + formatLabel("mode", "result") + columns;
        for (const ScoreRow &row : rows)
            text += '\n' + formatScoreLine(formatLabel(row.table.mode, getResultKey(row)), row);
        tables.append(text);
    }
    return tables.isEmpty() ? "No scores yet." : tables.join("\n\n").toUtf8();
}

} // namespace

int scoresCommand(Arguments &arguments)
{
    arguments.parse(0, 0,
                    {{"all", "List every ended game, also unranked games and matches."},
                     {"json", "Print a JSON array."},
                     {"csv", "Print CSV for a spreadsheet."}});
    if (arguments.has("json") && arguments.has("csv"))
        failUsage("give --json or --csv, not both");

    const QString path = Folders::standard().scoresFile();
    const IniFile::Contents contents = ScoreBook::fileAt(path).read();
    if (contents.newer)
        failData(path + " is from a newer version of Quadwell");
    if (!contents.error.isEmpty())
        failData(path + ": " + contents.error);
    if (contents.notUtf8)
        printError(path
                   + " is not saved as UTF-8, so some letters cannot be read. Save it as UTF-8.");
    else if (contents.damaged)
        printError(
            path
            + " is damaged; listing what can be recovered. The game repairs it when it starts.");

    const ScoreBook book = ScoreBook::fromEntries(contents.entries);
    const ExportScope scope =
        arguments.has("all") ? ExportScope::AllGames : ExportScope::Leaderboards;
    if (arguments.has("csv"))
        printLine(encodeScoresAsCsv(book, scope).chopped(1));
    else
        printLine(arguments.has("json") ? encodeScoresAsJson(book, scope) : asText(book, scope));
    return kDone;
}

} // namespace quadwell::cli
