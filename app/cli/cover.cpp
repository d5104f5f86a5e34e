#include "engine/solver/cover.h"
#include "app/cli/cases.h"
#include "app/cli/commands.h"
#include "app/cli/counting.h"

namespace quadwell::cli {
namespace {

QString causeOf(DrawingError error)
{
    switch (error) {
    case DrawingError::NoPieces:
        return "grid has no pieces; draw them with the letters IJLOSTZ";
    case DrawingError::TooHigh:
        return QString("grid is more than %1 rows high").arg(kVisibleRows);
    case DrawingError::TooManyPieces:
        return QString("grid has more than %1 pieces").arg(kMostOrdered);
    case DrawingError::NotPieces:
        return "grid has cells that do not form the piece of their letter";
    case DrawingError::TooManyFills:
        break;
    }
    return QString("grid has too many fills to try; the most is %1").arg(kMostFills);
}

bool isSet(const JsonField &field)
{
    return field.given() && field.flag();
}

/// Without a locked piece on the first page, that page is the grid. With one, the first page's
/// cells are already placed and each page adds a piece, as in solution-finder's cover command.
Board convertPagesToGrid(const std::vector<FumenPage> &pages)
{
    if (!findLockedPiece(pages.front()))
        return pages.front().board;
    Board grid = convertToGarbage(pages.front().board);
    Board expectedBoard = grid;
    RowTracker rows;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const FumenPage &page = pages[index];
        const std::optional<Piece> piece = findLockedPiece(page);
        if (convertToGarbage(page.board) != expectedBoard || (page.piece && !piece))
            failData(QString("fumen page %1 must show the previous page after its lock, with no "
                             "piece or a resting one")
                         .arg(index + 1));
        if (piece) {
            for (const Point cell : rows.cellsOf(*piece)) {
                if (!Board::contains(cell))
                    failData(causeOf(DrawingError::TooHigh));
                grid.set(cell, tileOf(piece->type));
            }
        }
        expectedBoard = convertToGarbage(mergeLockedPiece(page));
        rows.clear(expectedBoard.clearFullRows());
    }
    return grid;
}

QJsonObject cover(const JsonField &fields, const Effort &effort)
{
    const CaseFumen fumen = readCaseFumen(fields, "grid");
    if (fumen.pages.empty() && !fields["grid"].given())
        fields["grid"].reject("a list of rows");
    const Board grid =
        fumen.pages.empty() ? fields["grid"].board() : convertPagesToGrid(fumen.pages);
    const Pattern pattern = readPattern(fields, fumen.options);
    const Hold hold = readHold(fields, fumen.options);
    auto fills = fillsOf(grid, isSet(fields["anyFill"]) ? Fill::Any : Fill::AsDrawn);
    if (const auto *error = std::get_if<DrawingError>(&fills))
        failData(causeOf(*error));
    Routes routes = std::get<Routes>(std::move(fills));
    if (isSet(fields["mirror"]))
        addMirrors(routes);
    requireCountable(cutFor(routes, pattern, hold));
    const Odds odds = coverOdds(routes, pattern, hold, effort).value_or(Odds{});
    QJsonObject answer{{"buildable", qint64(odds.solved)}, {"total", qint64(odds.total)}};
    warnIfQueueTooShort(answer, "pattern", pattern.length(), int(routes.front().parts.size()));
    return answer;
}

} // namespace

int coverCommand(Arguments &arguments)
{
    const QString path = arguments.parse(0, 1, effortOptions()).value(0);
    const Effort effort = effortOf(arguments);
    return answerCases(path,
                       [&](const QJsonObject &object) { return cover(JsonField(object), effort); });
}

} // namespace quadwell::cli
