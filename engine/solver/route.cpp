#include "engine/solver/route.h"

#include "engine/movegen/placements.h"

#include <numeric>

namespace quadwell {

namespace {

using Rows = std::array<std::uint16_t, 64>;

/// A piece can be shifted and turned freely above a stack this low.
constexpr int kLowStack = kVisibleRows - 4;

Rows rowsAfter(const Route &route, unsigned placed)
{
    Rows rows{};
    for (int y = 0; y < kRows; ++y)
        rows[y] = route.start.row(y);
    for (; placed != 0; placed &= placed - 1) {
        for (const Point cell : route.parts[std::countr_zero(placed)].cells)
            rows[cell.y] |= 1U << cell.x;
    }
    return rows;
}

RowSet fullAmong(const Rows &rows)
{
    RowSet full = 0;
    for (std::size_t y = 0; y < rows.size(); ++y)
        full |= RowSet{rows[y] == kFullRow} << y;
    return full;
}

Cells lowered(Cells cells, RowSet cleared)
{
    for (Point &cell : cells)
        cell.y -= std::popcount(cleared & ((RowSet{1} << cell.y) - 1));
    return cells;
}

std::optional<Piece> pieceAfter(const Part &part, RowSet cleared)
{
    const Cells cells = lowered(part.cells, cleared);
    for (const Orientation orientation : kOrientations) {
        const Point centre = cells[0] - std::ranges::min(shapeOf(part.type, orientation));
        const Piece piece{part.type, orientation, centre.x, centre.y};
        if (std::ranges::all_of(cells, [&](Point cell) { return piece.covers(cell); }))
            return piece;
    }
    return std::nullopt;
}

Bitboard stackOf(const Rows &rows)
{
    Bitboard stack;
    int y = 0;
    for (const unsigned row : rows) {
        if (row == kFullRow || y == kBitboardRows)
            continue;
        for (unsigned left = row; left != 0; left &= left - 1)
            stack.columns[std::countr_zero(left)] |= rowBit(y);
        ++y;
    }
    return stack;
}

} // namespace

Queue Route::types() const
{
    Queue result;
    for (const Part &part : parts)
        result.push_back(part.type);
    return result;
}

RowSet Route::clearedBy(unsigned placed) const
{
    return fullAmong(rowsAfter(*this, placed));
}

Cells Route::cellsOf(unsigned placed, int part) const
{
    return lowered(parts[part].cells, clearedBy(placed));
}

std::optional<Piece> Route::pieceOf(unsigned placed, int part) const
{
    return pieceAfter(parts[part], clearedBy(placed));
}

RowTracker::RowTracker()
    : m_rows(kRows)
{
    std::iota(m_rows.begin(), m_rows.end(), 0);
}

Point RowTracker::cellOf(Point cell) const
{
    return {cell.x, m_rows[cell.y]};
}

Cells RowTracker::cellsOf(const Piece &piece) const
{
    Cells cells = piece.cells();
    for (Point &cell : cells)
        cell = cellOf(cell);
    std::ranges::sort(cells);
    return cells;
}

void RowTracker::clear(RowSet rows)
{
    for (int y = kRows - 1; y >= 0; --y) {
        if ((rows >> y & 1) != 0) {
            m_rows.push_back(m_rows.back() + 1);
            m_rows.erase(m_rows.begin() + y);
        }
    }
}

void RowTracker::raise(int garbageRows)
{
    m_rows.insert(m_rows.begin(), std::max(garbageRows, 0), -1);
}

RouteReach::RouteReach(const Route &route, Turning turning)
    : m_route(route)
    , m_turning(turning)
{
}

bool RouteReach::canPlay(unsigned placed, int next)
{
    const auto [answer, fresh] = m_answers.try_emplace(placed | unsigned(next) << kMostOrdered);
    if (fresh)
        answer->second = reaches(placed, next);
    return answer->second;
}

bool RouteReach::reaches(unsigned placed, int next) const
{
    const Part &part = m_route.parts[next];
    const Rows rows = rowsAfter(m_route, placed);
    const RowSet cleared = fullAmong(rows);
    const std::optional<Piece> piece = pieceAfter(part, cleared);
    if (!piece)
        return false;
    const bool spins = part.spinLines > 0;
    if (spins && std::popcount(m_route.clearedBy(placed | 1U << next) & ~cleared) != part.spinLines)
        return false;

    const Bitboard stack = stackOf(rows);
    bool rests = false;
    bool open = stack.height() <= kLowStack;
    for (const Point cell : piece->cells()) {
        if (cell.y >= kBitboardRows)
            return false;
        rests |= cell.y == 0 || (stack.columns[cell.x] & rowBit(cell.y - 1)) != 0;
        open &= heightOf(stack.columns[cell.x]) <= cell.y;
    }
    if (!rests || (open && !spins))
        return rests;
    return std::ranges::any_of(
        Placements::movesOn(stack, part.type, m_turning), [&](const Move &move) {
            return move.piece.sameCells(*piece) && (!spins || move.spin == Spin::Full);
        });
}

} // namespace quadwell
