#include "engine/storage/score_export.h"

#include "engine/modes/ladder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quadwell {
namespace {

struct ExportField {
    QString name;
    QJsonValue value;
    bool quotedInCsv = false;
};

QJsonValue getOpponentKey(const ScoreRow &row)
{
    if (!row.isMatch())
        return QJsonValue::Null;
    if (!row.computer)
        return "human";
    if (row.computer->rung > 0)
        return QString::fromUtf8(rivalOn(row.computer->rung).id);
    const std::optional<int> level = row.computer->botLevel;
    return level ? QString("bot-%1").arg(*level) : QString("external-bot");
}

/// Returns the fields in the order of the CSV columns. `rank` is 0 for an unranked game.
QList<ExportField> listExportFields(const ScoreRow &row, int rank, ExportScope scope)
{
    QList<ExportField> fields{{"rank", rank > 0 ? QJsonValue(rank) : QJsonValue()},
                              {"name", row.name, true},
                              {"mode", row.table.mode, true},
                              {"difficulty", row.table.difficulty, true},
                              {"difficultyName", row.difficultyName, true},
                              {"score", qint64{row.score}},
                              {"lines", row.lines},
                              {"level", row.level},
                              {"time", qint64{row.time}},
                              {"pieces", row.pieces},
                              {"date", row.date.toString(Qt::ISODate)},
                              {"chosenStart", row.chosenStart},
                              {"resumed", row.resumed},
                              {"id", row.id.toString(QUuid::WithoutBraces)}};
    if (scope == ExportScope::AllGames) {
        const std::optional<double> pps = row.piecesPerSecond();
        fields += QList<ExportField>{
            {"result", getResultKey(row)},
            {"opponent", getOpponentKey(row)},
            {"pps", pps ? QJsonValue(double(qRound64(*pps * 100)) / 100) : QJsonValue()},
            {"favorite", row.favorite}};
    }
    return fields;
}

void visitExportedRows(const ScoreBook &book, ExportScope scope,
                       const std::function<void(const ScoreRow &row, int rank)> &visit)
{
    for (const TableSummary &table : book.tables()) {
        for (int rank = 0; const ScoreRow &row : book.table(table.id))
            visit(row, ++rank);
    }
    if (scope == ExportScope::AllGames) {
        for (const ScoreRow &row : book.unrankedRows())
            visit(row, 0);
    }
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless it has an
/// apostrophe.
QString quoteCsvText(QString text)
{
    if (!text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QByteArray encodeScoresAsJson(const ScoreBook &book, ExportScope scope)
{
    QJsonArray objects;
    visitExportedRows(book, scope, [&](const ScoreRow &row, int rank) {
        QJsonObject object;
        for (const ExportField &field : listExportFields(row, rank, scope))
            object[field.name] = field.value;
        if (!row.table.rules.isEmpty())
            object["rules"] = row.table.rules;
        objects.append(object);
    });
    return QJsonDocument(objects).toJson(QJsonDocument::Compact);
}

QByteArray encodeScoresAsCsv(const ScoreBook &book, ExportScope scope)
{
    QStringList header;
    for (const ExportField &field : listExportFields({}, 0, scope))
        header << field.name;
    QString text = QChar(QChar::ByteOrderMark) + header.join(',') + "\r\n";
    visitExportedRows(book, scope, [&](ScoreRow row, int rank) {
        if (!row.table.rules.isEmpty())
            row.table.mode += " (" + row.table.rules + ')';
        QStringList cells;
        for (const ExportField &field : listExportFields(row, rank, scope)) {
            const QString cell = field.value.toVariant().toString();
            cells << (field.quotedInCsv ? quoteCsvText(cell) : cell);
        }
        text += cells.join(',') + "\r\n";
    });
    return text.toUtf8();
}

QString getResultKey(const ScoreRow &row)
{
    if (!row.isMatch())
        return row.won ? "finished" : "ended";
    if (row.undecided)
        return "undecided";
    return row.won ? "won" : "lost";
}

} // namespace quadwell
