#include "engine/training/board_edits.h"

#include "engine/solver/drawing.h"

#include <bit>

namespace quadwell {

namespace {

/// A board with each cell from `tileAt`.
template <class TileAt>
Board drawn(TileAt tileAt)
{
    Board board;
    for (int y = 0; y < kRows; ++y) {
        for (int x = 0; x < kColumns; ++x)
            board.set({x, y}, tileAt(x, y));
    }
    return board;
}

} // namespace

Position mirrorOf(Position position)
{
    position = position.beforeSpawn();
    position.board = mirrorOf(position.board);
    for (PieceType &type : position.queue.upcoming)
        type = mirrorOf(type);
    if (position.hold)
        position.hold = mirrorOf(*position.hold);
    return position;
}

std::optional<Board> withRowAdded(const Board &board, int y, int gap)
{
    if (board.height() >= kVisibleRows)
        return std::nullopt;
    if (const unsigned gaps = board.row(y) ^ kFullRow; std::has_single_bit(gaps))
        gap = std::countr_zero(gaps);
    return drawn([&](int x, int row) {
        if (row == y)
            return x == gap ? Tile::Empty : Tile::Garbage;
        return board.at({x, row > y ? row - 1 : row});
    });
}

Board withRowRemoved(const Board &board, int y)
{
    return drawn([&](int x, int row) {
        return row == kRows - 1 ? Tile::Empty : board.at({x, row >= y ? row + 1 : row});
    });
}

} // namespace quadwell
