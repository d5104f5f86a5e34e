#include "app/cli/json.h"

#include "app/cli/command.h"
#include "engine/io/json_input.h"
#include "engine/rules/names.h"

namespace quadwell::cli {
namespace {

QString letterText(PieceType type)
{
    return QChar::fromLatin1(letterOf(type));
}

QJsonObject stateOf(const Game &game)
{
    const std::optional<PieceType> hold = game.position().hold;
    QString next;
    for (const PieceType type : game.previews())
        next += letterText(type);
    return {{"state", QString::fromUtf8(nameOf(game.status()))},
            {"score", qint64{game.tally().score}},
            {"lines", game.tally().lines},
            {"level", game.level()},
            {"pieces", game.tally().pieces},
            {"attack", game.tally().attack},
            {"faults", game.tally().faults},
            {"board", jsonOf(game.board())},
            {"piece", jsonOf(game.piece())},
            {"hold", hold ? letterText(*hold) : QJsonValue()},
            {"next", next}};
}

} // namespace

JsonField::JsonField(QJsonValue value, QString name)
    : m_value(std::move(value))
    , m_name(std::move(name))
{
}

JsonField JsonField::operator[](const QString &key) const
{
    if (!m_value.isObject())
        reject("an object");
    const QJsonObject object = m_value.toObject();
    QJsonValue member = object[key];
    for (auto it = object.begin(); member.isUndefined() && it != object.end(); ++it) {
        if (it.key().compare(key, Qt::CaseInsensitive) == 0)
            member = it.value();
    }
    return JsonField(member, m_name.isEmpty() ? key : m_name + '.' + key);
}

qint64 JsonField::number(qint64 least, qint64 most) const
{
    const qint64 value = m_value.toInteger(least - 1);
    if (value < least || value > most)
        reject(QString("a whole number from %1 to %2").arg(least).arg(most));
    return value;
}

bool JsonField::flag() const
{
    if (!m_value.isBool())
        reject("true or false");
    return m_value.toBool();
}

QString JsonField::text() const
{
    if (!m_value.isString())
        reject("a string");
    return m_value.toString();
}

std::vector<JsonField> JsonField::items() const
{
    if (!m_value.isArray())
        reject("an array");
    std::vector<JsonField> items;
    for (const auto item : m_value.toArray())
        items.emplace_back(item, m_name + '[' + QString::number(items.size()) + ']');
    return items;
}

Board JsonField::board() const
{
    if (!given())
        return {};
    std::vector<std::string> rows;
    for (const JsonField &row : items()) {
        rows.push_back(row.text().toStdString());
        if (!parseBoard({rows.back()}))
            row.reject("ten cells, each one of .XIJLOSTZ");
    }
    const auto board = parseBoard(rows);
    if (!board)
        failData(QString("%1 has more than %2 rows").arg(m_name).arg(kRows));
    return *board;
}

const RuleSet &JsonField::ruleSet() const
{
    const RuleSet *found =
        findRuleSet(given() ? text().trimmed().toStdString() : std::string(kStandardRuleSet));
    if (found == nullptr)
        reject("standard or league");
    return *found;
}

PieceType JsonField::pieceType() const
{
    return parsed(
        [](std::string_view letter) {
            return letter.size() == 1 ? parsePieceType(letter[0]) : std::nullopt;
        },
        "one of the letters IJLOSTZ");
}

Piece JsonField::piece(PieceType type) const
{
    return {type, (*this)["orientation"].parsed(parseOrientation, "north, east, south or west"),
            static_cast<int>((*this)["x"].number(0, kColumns - 1)),
            static_cast<int>((*this)["y"].number(0, kRows - 1))};
}

void JsonField::reject(const QString &expected) const
{
    if (m_value.isUndefined())
        failData(m_name + " is missing");
    failData(
        QString("%1 must be %2, not %3").arg(m_name, expected, JsonInput::formatValue(m_value)));
}

QJsonArray jsonOf(const Board &board)
{
    QJsonArray rows;
    for (const std::string &row : rowsOf(board))
        rows.append(QString::fromUtf8(row));
    return rows;
}

QJsonValue jsonOf(const std::optional<Piece> &piece)
{
    if (!piece)
        return QJsonValue::Null;
    return QJsonObject{{"type", letterText(piece->type)},
                       {"x", piece->x},
                       {"y", piece->y},
                       {"orientation", QString::fromUtf8(nameOf(piece->orientation))}};
}

QJsonObject jsonOf(const Match &match)
{
    QJsonObject state = stateOf(match.game());
    state["time"] = qint64{match.time()};
    if (match.seats() == 1)
        return state;
    state["opponent"] = stateOf(match.game(1));
    state["wins"] = QJsonArray{match.wins(0), match.wins(1)};
    state["state"] = QString::fromUtf8(nameOf(match.status()));
    if (match.over())
        state["piece"] = QJsonValue::Null;
    return state;
}

} // namespace quadwell::cli
