#include "engine/coach/stack.h"

#include "engine/movegen/placements.h"

#include <algorithm>

namespace quadwell {
namespace {

Column shadeOf(Column cells)
{
    return cells | -cells;
}

} // namespace

std::vector<Point> cellsOf(const Bitboard &cells)
{
    std::vector<Point> points;
    for (int x = 0; x < kColumns; ++x) {
        for (Column left = cells.columns[x]; left != 0; left &= left - 1)
            points.push_back({x, heightOf(left) - 1});
    }
    return points;
}

Bitboard holesOf(const Bitboard &board)
{
    Bitboard holes;
    std::ranges::transform(board.columns, holes.columns.begin(),
                           [](Column cells) { return shadeOf(cells) & ~cells; });
    return holes;
}

bool isHole(const Board &board, Point cell)
{
    if (board.solid(cell))
        return false;
    for (int y = cell.y + 1; y < kRows; ++y) {
        if (board.solid({cell.x, y}))
            return true;
    }
    return false;
}

int depthAt(const Bitboard &board, int x)
{
    const auto height = [&](int column) {
        return column < 0 || column >= kColumns ? kRows : heightOf(board.columns[column]);
    };
    return std::min(height(x - 1), height(x + 1)) - height(x);
}

int pitsOf(const Bitboard &board)
{
    int pits = 0;
    for (int x = 0; x < kColumns; ++x)
        pits += int(depthAt(board, x) >= kPitDepth);
    return pits;
}

Landing::Landing(const Bitboard &before, const Piece &piece)
    : after(before)
{
    after.place(piece);
    const Bitboard placed = after;
    rows = after.clearFullRows();
    for (int x = 0; x < kColumns; ++x) {
        const Column cells = placed.columns[x];
        newHoles.columns[x] = shadeOf(cells & ~rows) & ~cells & ~shadeOf(before.columns[x]);
    }
}

Slot bestSlotOf(const Bitboard &board, Turning turning)
{
    Slot best;
    if (holesOf(board) == Bitboard{})
        return best;
    for (const Move &move : Placements::movesOn(board, PieceType::T, turning)) {
        const int lines = move.spin == Spin::Full ? Landing(board, move.piece).lines() : 0;
        if (lines > best.lines)
            best = {move.piece, lines};
    }
    return best;
}

} // namespace quadwell
