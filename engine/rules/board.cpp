#include "engine/rules/board.h"

#include <algorithm>

namespace quadwell {

Board::Board()
{
    for (int y = 0; y < kRows; ++y)
        clearRow(y);
}

void Board::set(Point cell, Tile tile)
{
    const unsigned bit = 1U << cell.x;
    m_tiles[cell.y][cell.x] = tile;
    m_rows[cell.y] = tile == Tile::Empty ? m_rows[cell.y] & ~bit : m_rows[cell.y] | bit;
}

bool Board::fits(const Piece &piece) const
{
    return std::ranges::none_of(piece.cells(), [this](Point cell) { return solid(cell); });
}

Piece Board::dropped(Piece piece) const
{
    while (!grounded(piece))
        --piece.y;
    return piece;
}

int Board::height() const
{
    int rows = kRows;
    while (rows > 0 && m_rows[rows - 1] == 0)
        --rows;
    return rows;
}

void Board::place(const Piece &piece, int ceiling)
{
    for (const Point cell : piece.cells()) {
        if (contains(cell) && cell.y < ceiling)
            set(cell, tileOf(piece.type));
    }
}

RowSet Board::fullRows() const
{
    RowSet rows = 0;
    for (int y = 0; y < kRows; ++y)
        rows |= RowSet{m_rows[y] == kFullRow} << y;
    return rows;
}

int Board::garbageIn(RowSet rows) const
{
    int count = 0;
    for (int y = 0; y < kRows && rows >> y != 0; ++y)
        count += int((rows >> y & 1) != 0 && std::ranges::count(m_tiles[y], Tile::Garbage) > 0);
    return count;
}

RowSet Board::clearFullRows()
{
    RowSet cleared = 0;
    int kept = 0;
    for (int y = 0; y < kRows; ++y) {
        if (m_rows[y] == kFullRow)
            cleared |= RowSet{1} << y;
        else
            copyRow(y, kept++);
    }
    while (kept < kRows)
        clearRow(kept++);
    return cleared;
}

bool Board::pushGarbage(int hole)
{
    const bool hadRoom = m_rows.back() == 0;
    for (int y = kRows - 1; y > 0; --y)
        copyRow(y - 1, y);
    for (int x = 0; x < kColumns; ++x)
        set({x, 0}, x == hole ? Tile::Empty : Tile::Garbage);
    return hadRoom;
}

void Board::clearRow(int y)
{
    m_rows[y] = 0;
    m_tiles[y].fill(Tile::Empty);
}

void Board::copyRow(int from, int to)
{
    m_rows[to] = m_rows[from];
    m_tiles[to] = m_tiles[from];
}

} // namespace quadwell
