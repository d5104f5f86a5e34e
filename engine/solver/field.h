#pragma once

#include "engine/rules/board.h"

#include <bit>

namespace quadwell {

/// The cells of the lowest six rows, column by column: (x, y) is bit 6x + y. A full row stays in
/// its place, so a cell keeps its bit through a whole solution.
using Field = std::uint64_t;

inline constexpr int kFieldRows = 6;
inline constexpr unsigned kFieldColumn = (1U << kFieldRows) - 1;
inline constexpr Field kFieldFloor = ((Field{1} << kFieldRows * kColumns) - 1) / kFieldColumn;

constexpr Field fieldBit(Point cell)
{
    return Field{1} << (kFieldRows * cell.x + cell.y);
}

/// Rows are given as bits.
constexpr Field fieldRows(unsigned rows)
{
    return kFieldFloor * rows;
}

constexpr Point firstCellOf(Field cells)
{
    const int bit = std::countr_zero(cells);
    return {bit / kFieldRows, bit % kFieldRows};
}

constexpr unsigned fullRowsOf(Field cells)
{
    cells &= cells >> 5 * kFieldRows;
    const Field pairs = cells & cells >> kFieldRows;
    return pairs & pairs >> 2 * kFieldRows & cells >> 4 * kFieldRows & kFieldColumn;
}

/// Takes rows out, and lets those above them down.
constexpr Field withoutRows(Field cells, unsigned rows)
{
    for (; rows != 0; rows = (rows & (rows - 1)) >> 1) {
        const unsigned lowest = rows & -rows;
        const Field under = fieldRows(lowest - 1);
        cells = (cells & under) | (cells & ~under & ~fieldRows(lowest)) >> 1;
    }
    return cells;
}

/// The cells and all above them.
constexpr Field shadowOf(Field cells)
{
    for (const int rows : {1, 2, 4})
        cells |= cells << rows & fieldRows(kFieldColumn << rows & kFieldColumn);
    return cells;
}

inline Field fieldOf(const Board &board)
{
    Field cells = 0;
    for (int y = 0; y < kFieldRows; ++y) {
        for (unsigned row = board.row(y); row != 0; row &= row - 1)
            cells |= fieldBit({std::countr_zero(row), y});
    }
    return cells;
}

} // namespace quadwell
