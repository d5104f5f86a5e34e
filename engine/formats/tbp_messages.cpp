#include "engine/formats/tbp_messages.h"

#include "engine/rules/names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace quadwell::tbp {
namespace {

constexpr int kLongestCombo = 1000;

QJsonValue toJson(Tile tile)
{
    if (tile == Tile::Empty)
        return QJsonValue::Null;
    return tile == Tile::Garbage ? QString("G") : QString(QChar::fromLatin1(letterOf(tile)));
}

QJsonArray toJson(const Board &board)
{
    QJsonArray rows;
    for (int y = 0; y < kRows; ++y) {
        QJsonArray row;
        for (int x = 0; x < kColumns; ++x)
            row.append(toJson(board.at({x, y})));
        rows.append(row);
    }
    return rows;
}

std::optional<Board> parseBoard(const QJsonValue &value)
{
    const QJsonArray rows = value.toArray();
    if (!value.isArray() || rows.size() > kRows)
        return std::nullopt;
    Board board;
    for (int y = 0; y < rows.size(); ++y) {
        const QJsonArray row = rows[y].toArray();
        if (row.size() != kColumns)
            return std::nullopt;
        for (int x = 0; x < kColumns; ++x) {
            if (row[x].isString())
                board.set({x, y}, Tile::Garbage);
            else if (!row[x].isNull())
                return std::nullopt;
        }
    }
    board.clearFullRows();
    return board;
}

std::optional<std::vector<PieceType>> parsePieceList(const QJsonValue &value)
{
    if (!value.isArray())
        return std::nullopt;
    std::vector<PieceType> pieces;
    for (const auto &entry : value.toArray()) {
        const std::optional<PieceType> type = parsePiece(entry);
        if (!type)
            return std::nullopt;
        pieces.push_back(*type);
    }
    return pieces;
}

/// Any other randomizer counts as unknown.
unsigned parseBag(const QJsonValue &randomizer)
{
    const auto pieces = parsePieceList(randomizer["bag_state"]);
    if (randomizer["type"].toString() != "seven_bag" || !pieces)
        return 0;
    unsigned bag = 0;
    for (const PieceType type : *pieces)
        bag |= 1U << indexOf(type);
    return bag == 0 ? kWholeBag : bag;
}

} // namespace

std::optional<QJsonObject> parseMessage(const QByteArray &line)
{
    const QJsonObject message = QJsonDocument::fromJson(line).object();
    return message["type"].isString() ? std::optional(message) : std::nullopt;
}

QByteArray lineOf(const QJsonObject &message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

QJsonValue toJson(PieceType type)
{
    return toJson(tileOf(type));
}

QJsonObject toJson(const Move &move)
{
    const QJsonObject location{{"type", toJson(move.piece.type)},
                               {"orientation", QString::fromUtf8(nameOf(move.piece.orientation))},
                               {"x", move.piece.x},
                               {"y", move.piece.y}};
    return {{"location", location}, {"spin", QString::fromUtf8(nameOf(move.spin))}};
}

QJsonObject startMessage(const View &view)
{
    QJsonArray queue;
    for (const PieceType type : view.queue)
        queue.append(toJson(type));
    QJsonObject message{{"type", "start"},
                        {"hold", view.hold ? toJson(*view.hold) : QJsonValue()},
                        {"queue", queue},
                        {"combo", view.chain.clearsInARow},
                        {"back_to_back", view.chain.backToBack},
                        {"board", toJson(view.board)}};
    QJsonArray bag;
    for (const PieceType type : kPieceTypes) {
        if ((view.bag >> indexOf(type) & 1) != 0)
            bag.append(toJson(type));
    }
    if (!bag.isEmpty())
        message["randomizer"] = QJsonObject{{"type", "seven_bag"}, {"bag_state", bag}};
    return message;
}

std::optional<PieceType> parsePiece(const QJsonValue &value)
{
    const QString text = value.toString();
    return text.size() == 1 ? parsePieceType(text[0].toLatin1()) : std::nullopt;
}

std::optional<Move> parseMove(const QJsonValue &value)
{
    const QJsonValue location = value["location"];
    const auto type = parsePiece(location["type"]);
    const auto orientation = parseOrientation(location["orientation"].toString().toStdString());
    const auto spin = parseSpin(value["spin"].toString().toStdString());
    const Point centre{location["x"].toInt(-1), location["y"].toInt(-1)};
    if (!type || !orientation || !spin || !Board::contains(centre))
        return std::nullopt;
    return Move{{*type, *orientation, centre.x, centre.y}, *spin};
}

std::optional<View> parseStart(const QJsonObject &message, QString &problem)
{
    const std::optional<Board> board = parseBoard(message["board"]);
    const auto queue = parsePieceList(message["queue"]);
    const std::optional<PieceType> hold = parsePiece(message["hold"]);
    if (!board) {
        problem = "\"board\" must be up to 40 rows of 10 cells, each null or a letter";
    } else if (!queue) {
        problem = "\"queue\" must be a list of piece letters";
    } else if (!hold && !message["hold"].isNull() && message.contains("hold")) {
        problem = "\"hold\" must be a piece letter or null";
    } else {
        return View{.board = *board,
                    .queue = *queue,
                    .hold = hold,
                    .chain = {std::clamp(message["combo"].toInt(), 0, kLongestCombo),
                              message["back_to_back"].toBool()},
                    .bag = parseBag(message["randomizer"])};
    }
    return std::nullopt;
}

} // namespace quadwell::tbp
