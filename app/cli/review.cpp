#include "engine/coach/review.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "engine/rules/names.h"
#include "engine/storage/replay_file.h"
#include "engine/training/opener_book.h"

#include <map>

namespace quadwell::cli {
namespace {

template <class Value>
QString wordFor(Value value)
{
    return QString::fromUtf8(nameOf(value));
}

QJsonObject describe(const Move &move)
{
    QJsonObject json = jsonOf(std::optional(move.piece)).toObject();
    json["spin"] = wordFor(move.spin);
    json["hold"] = move.hold;
    return json;
}

QJsonObject describe(const Review::Moment &moment, int rank)
{
    using enum Reason::Kind;
    const Judgement &judgement = moment.judgement;
    const Reason &reason = judgement.reason;
    const Sequel &sequel = moment.sequel;
    QJsonArray cells;
    for (const Point cell : reason.cells)
        cells.append(QJsonArray{cell.x, cell.y});
    QJsonArray line;
    for (const Move &move : moment.line)
        line.append(describe(move));
    QJsonObject json{{"index", moment.index},
                     {"lastIndex", moment.lastIndex},
                     {"rank", rank},
                     {"time", qint64{moment.time}},
                     {"board", jsonOf(moment.position.board)},
                     {"played", describe(judgement.played)},
                     {"better", describe(judgement.better)},
                     {"line", line},
                     {"loss", judgement.loss},
                     {"reason", wordFor(reason.kind)},
                     {"cells", cells},
                     {"slip", moment.slip},
                     {"turningPoint", moment.turningPoint},
                     {"sequel", QJsonObject{{"kind", wordFor(sequel.kind)},
                                            {"pieces", sequel.pieces},
                                            {"time", qint64{sequel.time}},
                                            {"attack", sequel.attack},
                                            {"points", qint64{sequel.points}}}}};
    if (reason.kind == CoversGap || reason.kind == BuriesGap || reason.kind == BlocksWell
        || reason.kind == Uneven)
        json["x"] = reason.column;
    if (reason.lines > 0)
        json["lines"] = reason.lines;
    return json;
}

/// Scripts have always had the greatest loss first; `rank` is the coach's own order.
QJsonArray describe(const std::vector<Review::Moment> &moments)
{
    std::multimap<int, QJsonObject, std::greater<>> byLoss;
    for (const Review::Moment &moment : moments)
        byLoss.emplace(moment.judgement.loss, describe(moment, int(byLoss.size()) + 1));
    QJsonArray json;
    for (const auto &[loss, moment] : byLoss)
        json.append(moment);
    return json;
}

QJsonValue openerOf(const Review &review)
{
    const auto opener = std::ranges::find(openerBook(), review.openerId, &Opener::id);
    return opener == openerBook().end() ? QJsonValue() : QString::fromStdString(opener->name);
}

} // namespace

int reviewCommand(Arguments &arguments)
{
    const QString path =
        arguments.parse(1, 1, {{"seat", "Whose game, counted from 0.", "N", "0"}}).front();
    const Result<VerifiedReplay> file = readVerifiedReplay(path);
    if (!file)
        failData(path + ": " + file.error);
    const GameLog &log = file->replay.log;
    const auto seat = int(arguments.number("seat", 0, std::ssize(log.setup.seats) - 1));
    const std::optional<Review> review = reviewGame(log, {.seat = seat, .book = &openerBook()});
    if (!review)
        failData(path + ": only games under modern rules can be reviewed");

    QJsonArray placements;
    QJsonArray moves;
    for (const Review::Placement &placement : review->placements) {
        placements.append(QJsonObject{{"time", qint64{placement.time}},
                                      {"value", placement.value},
                                      {"loss", placement.loss}});
        moves.append(QJsonObject{{"index", moves.size()},
                                 {"grade", wordFor(placement.grade)},
                                 {"intent", wordFor(placement.intent)},
                                 {"played", describe(placement.played)}});
    }
    QJsonArray highlights;
    for (const Review::Highlight &highlight : review->highlights)
        highlights.append(
            QJsonObject{{"index", highlight.index}, {"kind", wordFor(highlight.kind)}});
    constexpr std::array aims{"versus", "score", "sprint", "dig"};
    printJson({{"aim", aims[indexOf(review->aim)]},
               {"accuracy", review->accuracy},
               {"opener", openerOf(*review)},
               {"placements", placements},
               {"moves", moves},
               {"moments", describe(review->moments)},
               {"highlights", highlights}});
    return kDone;
}

} // namespace quadwell::cli
