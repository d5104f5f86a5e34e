#pragma once

#include "engine/rules/piece.h"

namespace quadwell {

inline constexpr int kColumns = 10;
inline constexpr int kRows = 40;
inline constexpr int kVisibleRows = 20;
inline constexpr std::uint16_t kFullRow = (1U << kColumns) - 1;

/// What fills a cell. The piece tiles are in the order of PieceType.
enum class Tile : std::uint8_t { I, O, T, J, L, S, Z, Garbage, Empty };

constexpr Tile tileOf(PieceType type)
{
    return static_cast<Tile>(type);
}

/// Bit y stands for row y.
using RowSet = std::uint64_t;

/// The 10 x 40 matrix. Walls, floor and ceiling are solid.
class Board {
public:
    Board();

    static constexpr bool contains(Point cell)
    {
        return cell.x >= 0 && cell.x < kColumns && cell.y >= 0 && cell.y < kRows;
    }

    /// The cell must be inside the matrix.
    Tile at(Point cell) const { return m_tiles[cell.y][cell.x]; }
    void set(Point cell, Tile tile);
    /// Bit x is set where the row is filled.
    std::uint16_t row(int y) const { return m_rows[y]; }
    bool solid(Point cell) const { return !contains(cell) || (m_rows[cell.y] >> cell.x & 1) != 0; }

    bool fits(const Piece &piece) const;
    bool grounded(const Piece &piece) const { return !fits(piece.moved(0, -1)); }
    Piece dropped(Piece piece) const;
    /// The number of rows up to and including the highest filled one.
    int height() const;

    /// Paints the piece's cells that lie below the ceiling.
    void place(const Piece &piece, int ceiling = kRows);
    RowSet fullRows() const;
    /// How many of these rows hold garbage.
    int garbageIn(RowSet rows) const;
    RowSet clearFullRows();
    /// Raises the stack on a garbage row. False if a filled cell left the matrix.
    bool pushGarbage(int hole);

    bool operator==(const Board &) const = default;

private:
    void clearRow(int y);
    void copyRow(int from, int to);

    std::array<std::uint16_t, kRows> m_rows{};
    std::array<std::array<Tile, kColumns>, kRows> m_tiles{};
};

} // namespace quadwell
