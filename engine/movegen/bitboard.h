#pragma once

#include "engine/rules/board.h"

#include <bit>

namespace quadwell {

/// One column, upside down: the highest bit is row 0. That way an addition's carry falls like a
/// piece, and `c | -c` is everything up to the column's top.
using Column = std::uint32_t;

/// The search sees this many rows. Only a lost game has cells above them.
inline constexpr int kBitboardRows = 32;

constexpr Column rowBit(int y)
{
    return Column{1} << (kBitboardRows - 1 - y);
}

/// The rows up to and including the highest one in `cells`.
constexpr int heightOf(Column cells)
{
    return kBitboardRows - std::countr_zero(cells);
}

/// The board as the search keeps it: small, and without colours.
struct Bitboard {
    std::array<Column, kColumns> columns{};

    static constexpr Bitboard of(const Board &board)
    {
        Bitboard bits;
        for (int y = 0; y < kBitboardRows; ++y) {
            for (unsigned row = board.row(y); row != 0; row &= row - 1)
                bits.columns[std::countr_zero(row)] |= rowBit(y);
        }
        return bits;
    }

    constexpr int height() const
    {
        Column any = 0;
        for (const Column column : columns)
            any |= column;
        return heightOf(any);
    }

    /// Cells above kBitboardRows are left out.
    constexpr void place(const Piece &piece)
    {
        for (const Point offset : shapeOf(piece.type, piece.orientation))
            columns[piece.x + offset.x] |= std::uint64_t{rowBit(0)} >> (piece.y + offset.y);
    }

    /// Returns the rows that were full.
    constexpr Column clearFullRows()
    {
        Column full = ~Column{0};
        for (const Column column : columns)
            full &= column;
        // From the top down, so that the rows still to go stay where they are.
        for (Column rows = full; rows != 0; rows &= rows - 1) {
            const Column above = (rows & -rows) - 1;
            for (Column &column : columns)
                column = (column & ~above << 1) | (column & above) << 1;
        }
        return full;
    }

    bool operator==(const Bitboard &) const = default;
};

/// Stacks side by side, so that one vector instruction acts on the same column of many.
struct BoardBatch {
    static constexpr int kCapacity = 32;
    template <class T>
    using Lanes = std::array<T, kCapacity>;

    alignas(64) std::array<Lanes<Column>, kColumns> columns{};
    int size = 0;

    bool full() const { return size == kCapacity; }
    void add(const Bitboard &board) { set(size++, board); }
    void set(int lane, const Bitboard &board)
    {
        for (int x = 0; x < kColumns; ++x)
            columns[x][lane] = board.columns[x];
    }
    Bitboard at(int lane) const
    {
        Bitboard board;
        for (int x = 0; x < kColumns; ++x)
            board.columns[x] = columns[x][lane];
        return board;
    }
    /// Quicker than for each board alone, because few boards have a full row.
    void clearFullRows()
    {
        Lanes<Column> fullRows = columns[0];
        for (int x = 1; x < kColumns; ++x) {
            for (int lane = 0; lane < kCapacity; ++lane)
                fullRows[lane] &= columns[x][lane];
        }
        for (int lane = 0; lane < size; ++lane) {
            if (fullRows[lane] != 0) {
                Bitboard board = at(lane);
                board.clearFullRows();
                set(lane, board);
            }
        }
    }
};

} // namespace quadwell
