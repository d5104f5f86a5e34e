#include "engine/solver/reach_cache.h"

#include <algorithm>

namespace quadwell {
namespace {

/// The table starts small, since most questions are answered in microseconds.
constexpr std::size_t kFewestEntries = 1U << 6;
constexpr std::size_t kMostEntries = 1U << 14;

/// From a piece's centre to the lowest cell of its left column.
constexpr auto kFirstCells = [] {
    std::array<std::array<Point, 4>, kPieceTypes.size()> first{};
    for (std::size_t type = 0; type < first.size(); ++type)
        std::ranges::transform(kShapes[type], first[type].begin(),
                               [](const Cells &cells) { return std::ranges::min(cells); });
    return first;
}();

Bitboard bitboardOf(Field cells)
{
    Bitboard board;
    for (; cells != 0; cells &= cells - 1) {
        const Point cell = firstCellOf(cells);
        board.columns[cell.x] |= rowBit(cell.y);
    }
    return board;
}

} // namespace

void ReachCache::use(Turning turning)
{
    turning.spins = SpinTest::None;
    if (turning != m_turning || m_entries.empty())
        m_entries.assign(kFewestEntries, {});
    m_turning = turning;
}

const ReachCache::Rests &ReachCache::firstCells(Field board, PieceType type)
{
    if (m_misses > m_entries.size() && m_entries.size() < kMostEntries)
        m_entries.assign(4 * m_entries.size(), {});
    const Field key = board | Field{indexOf(type) + 1} << kFieldRows * kColumns;
    Entry &entry = m_entries[key * 0x9E3779B97F4A7C15U >> 48 & (m_entries.size() - 1)];
    if (entry.key == key)
        return entry.rests;
    ++m_misses;
    entry = {key};
    m_batch.size = 0;
    m_batch.add(bitboardOf(board));
    m_placements.find(m_batch, type, m_turning);
    m_placements.forEach(0, [&](const Piece &piece, Spin) {
        const Point first =
            Point{piece.x, piece.y} + kFirstCells[indexOf(type)][indexOf(piece.orientation)];
        if (first.y < kFieldRows)
            entry.rests[indexOf(piece.orientation)] |= fieldBit(first);
    });
    return entry.rests;
}

} // namespace quadwell
