#include "engine/solver/drawing.h"

#include <bit>
#include <numeric>

namespace quadwell {

namespace {

constexpr int kLongestSearch = 2'000'000; ///< Pieces tried.

using Counts = std::array<int, kPieceTypes.size()>;

bool isPiece(Tile tile)
{
    return tile != Tile::Garbage && tile != Tile::Empty;
}

template <class Visit>
void forEachCell(const Board &board, Visit visit)
{
    for (int y = 0, height = board.height(); y < height; ++y) {
        for (int x = 0; x < kColumns; ++x)
            visit(Point{x, y}, board.at({x, y}));
    }
}

/// Covers the first open cell with each piece that is left, in every way.
class Filler {
public:
    Filler(const Board &drawing, Fill fill, const Counts &pieces)
        : m_drawing(drawing)
        , m_fill(fill)
        , m_full(drawing.fullRows())
        , m_left(pieces)
        , m_route{.start = greyOf(drawing)}
    {
        for (int y = 0; y < kVisibleRows; ++y)
            m_open[y] = drawing.row(y) & ~m_route.start.row(y);
    }

    /// False if there are too many.
    bool search()
    {
        const auto y = int(std::ranges::find_if(m_open, std::identity{}) - m_open.begin());
        if (y == kVisibleRows) {
            found.push_back(m_route);
            return std::ssize(found) <= kMostFills;
        }
        for (const Part &part : partsAt({std::countr_zero(m_open[y]), y})) {
            toggle(part, -1);
            m_route.parts.push_back(part);
            if (++m_tried > kLongestSearch || !search())
                return false;
            m_route.parts.pop_back();
            toggle(part, 1);
        }
        return true;
    }

    Routes found;

private:
    void toggle(const Part &part, int change)
    {
        m_left[indexOf(part.type)] += change;
        for (const Point cell : part.cells)
            m_open[cell.y] ^= 1U << cell.x;
    }

    std::vector<Part> partsAt(Point first) const
    {
        std::vector<Part> parts;
        for (const PieceType type : kPieceTypes) {
            if (m_left[indexOf(type)] == 0 || !accepts(first, type))
                continue;
            for (const Orientation orientation : kOrientations) {
                Cells shape = shapeOf(type, orientation);
                std::ranges::sort(shape, {}, [](Point cell) { return std::pair(cell.y, cell.x); });
                lay({type, {first}}, shape, 1, parts);
            }
        }
        return parts;
    }

    /// Lays the shape's cells from the lowest up. Between two of its rows may lie full ones.
    void lay(Part part, const Cells &shape, std::size_t index, std::vector<Part> &parts) const
    {
        if (index == shape.size()) {
            std::ranges::sort(part.cells);
            if (std::ranges::count(parts, part) == 0)
                parts.push_back(part);
            return;
        }
        const Point step = shape[index] - shape[index - 1];
        for (Point cell = part.cells[index - 1] + step;; ++cell.y) {
            part.cells[index] = cell;
            if (accepts(cell, part.type))
                lay(part, shape, index + 1, parts);
            if (step.y == 0 || (m_full >> cell.y & 1) == 0)
                return;
        }
    }

    bool accepts(Point cell, PieceType type) const
    {
        return Board::contains(cell) && cell.y < kVisibleRows && (m_open[cell.y] >> cell.x & 1) != 0
               && (m_fill != Fill::AsDrawn || m_drawing.at(cell) == tileOf(type));
    }

    const Board &m_drawing;
    Fill m_fill;
    RowSet m_full;
    Counts m_left;
    Route m_route;
    std::array<std::uint16_t, kVisibleRows> m_open{};
    int m_tried = 0;
};

/// The T that can spin when the rest of the route stands, if it clears rows.
std::optional<Part> payOffOf(Route route)
{
    for (int i = 0; i < std::ssize(route.parts); ++i) {
        Part &part = route.parts[i];
        if (part.type != PieceType::T)
            continue;
        const unsigned others = route.all() & ~(1U << i);
        part.spinLines = std::popcount(route.clearedBy(route.all()) & ~route.clearedBy(others));
        if (part.spinLines > 0 && RouteReach(route).canPlay(others, i))
            return part;
    }
    return std::nullopt;
}

/// Leaves only the fills that have the drawn pay-off, if there is one, and marks it in each.
void keepPayOff(Routes &fills)
{
    const std::optional<Part> payOff = payOffOf(fills.front());
    if (!payOff)
        return;
    const auto isIt = [&](const Part &part) { return part.samePlace(*payOff); };
    std::erase_if(fills, [&](const Route &fill) { return std::ranges::none_of(fill.parts, isIt); });
    for (Route &fill : fills)
        std::ranges::replace_if(fill.parts, isIt, *payOff);
}

/// Strings the fills of drawings together.
struct Linker {
    const std::vector<Board> &drawings;
    std::vector<Routes> fills;
    Routes routes;

    /// Goes on from `route` with each drawing from `first` on that stands on `board`.
    std::optional<DrawingError> follow(const Route &route, const Board &board,
                                       const RowTracker &rows, std::size_t first)
    {
        bool ends = true;
        for (std::size_t i = first; i < drawings.size(); ++i) {
            if (fills[i].front().start != board || (first > 0 && board == route.start))
                continue;
            ends = false;
            RowTracker after = rows;
            after.clear(drawings[i].fullRows());
            for (const Route &fill : fills[i]) {
                if (std::ssize(route.parts) + std::ssize(fill.parts) > kMostOrdered)
                    return DrawingError::TooManyPieces;
                if (const auto error =
                        follow(joined(route, fill, rows), remainderOf(drawings[i]), after, i + 1))
                    return error;
            }
        }
        if (ends)
            routes.push_back(route);
        return std::ssize(routes) > kMostFills ? std::optional(DrawingError::TooManyFills)
                                               : std::nullopt;
    }

    static Route joined(Route route, const Route &fill, const RowTracker &rows)
    {
        const int stage = route.parts.empty() ? 0 : route.parts.back().stage + 1;
        for (Part part : fill.parts) {
            part.stage = stage;
            for (Point &cell : part.cells)
                cell = rows.cellOf(cell);
            route.parts.push_back(part);
        }
        return route;
    }
};

} // namespace

PieceType mirrorOf(PieceType type)
{
    using enum PieceType;
    return std::array{I, O, T, L, J, Z, S}[indexOf(type)];
}

Board mirrorOf(const Board &board)
{
    Board mirror;
    forEachCell(board, [&](Point cell, Tile tile) {
        mirror.set({kColumns - 1 - cell.x, cell.y},
                   isPiece(tile) ? tileOf(mirrorOf(kPieceTypes[indexOf(tile)])) : tile);
    });
    return mirror;
}

void addMirrors(Routes &routes)
{
    for (Route route : Routes(routes)) {
        route.start = mirrorOf(route.start);
        route.mirrored = true;
        for (Part &part : route.parts) {
            part.type = mirrorOf(part.type);
            for (Point &cell : part.cells)
                cell.x = kColumns - 1 - cell.x;
            std::ranges::sort(part.cells);
        }
        routes.push_back(std::move(route));
    }
}

Board greyOf(const Board &drawing)
{
    Board grey;
    forEachCell(drawing,
                [&](Point cell, Tile tile) { grey.set(cell, isPiece(tile) ? Tile::Empty : tile); });
    return grey;
}

Board convertToGarbage(const Board &board)
{
    Board grey;
    forEachCell(board, [&](Point cell, Tile tile) {
        grey.set(cell, isPiece(tile) ? Tile::Garbage : tile);
    });
    return grey;
}

Board remainderOf(Board drawing)
{
    drawing.clearFullRows();
    return convertToGarbage(drawing);
}

std::variant<Routes, DrawingError> fillsOf(const Board &drawing, Fill fill)
{
    if (drawing.height() > kVisibleRows)
        return DrawingError::TooHigh;
    Counts pieces{};
    forEachCell(drawing, [&](Point, Tile tile) {
        if (isPiece(tile))
            ++pieces[indexOf(tile)];
    });
    const int cells = std::reduce(pieces.begin(), pieces.end());
    if (cells == 0)
        return DrawingError::NoPieces;
    if (cells > 4 * kMostOrdered)
        return DrawingError::TooManyPieces;
    for (int &count : pieces)
        count = fill == Fill::OneBag ? 1 : count / 4;

    Filler drawn(drawing, fill == Fill::Any ? Fill::AsDrawn : fill, pieces);
    if (!drawn.search())
        return DrawingError::TooManyFills;
    if (drawn.found.empty())
        return DrawingError::NotPieces;
    if (fill != Fill::Any)
        return std::move(drawn.found);
    Filler any(drawing, fill, pieces);
    if (!any.search())
        return DrawingError::TooManyFills;
    Routes fills = drawn.found;
    for (Route &route : any.found) {
        if (std::ranges::count(drawn.found, route.parts, &Route::parts) == 0)
            fills.push_back(std::move(route));
    }
    return fills;
}

std::variant<Routes, DrawingError> routesThrough(const std::vector<Board> &drawings)
{
    if (drawings.empty())
        return DrawingError::NoPieces;
    Linker linker{drawings};
    for (const Board &drawing : drawings) {
        auto fills = fillsOf(drawing, Fill::Any);
        if (std::holds_alternative<DrawingError>(fills))
            return fills;
        keepPayOff(linker.fills.emplace_back(std::get<Routes>(std::move(fills))));
    }
    const Board start = greyOf(drawings.front());
    if (const auto error = linker.follow({.start = start}, start, {}, 0))
        return *error;
    if (start.height() == 0)
        addMirrors(linker.routes);
    return std::move(linker.routes);
}

} // namespace quadwell
