#include "engine/solver/tiler.h"

#include "engine/movegen/lanes.h"

namespace quadwell {
namespace {

constexpr std::size_t kFewestKnown = 1U << 8;
constexpr std::size_t kMostKnown = 1U << 16;
constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;

/// Without -mpopcnt, std::popcount is a call into the compiler's library.
int countOf(Field cells)
{
    return int(lanes::countByByte(cells) * 0x0101010101010101U >> 56);
}

int takeFirst(SpotSet &set)
{
    const auto low = std::uint64_t(set);
    const int index =
        low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(std::uint64_t(set >> 64));
    set &= set - 1;
    return index;
}

/// Of pieces that no row splits, only a T takes more from one colour of a chessboard. Returns the
/// stock without a T that is therefore of no use, or nothing if it has too few.
std::optional<Stock> fittedToChessboard(Field empty, Stock stock)
{
    constexpr Field darkCells = 0xA95A95A95A95A95U;
    const int needed = std::abs(countOf(empty & darkCells) - countOf(empty & ~darkCells)) / 2;
    const int spare = stock.count(PieceType::T) - needed;
    return spare < 0 ? std::nullopt : std::optional(stock.with(PieceType::T, -(spare % 2)));
}

/// Even columns lose two cells more than odd ones, or the reverse, to a J, an L or an upright T,
/// and four to an upright I. All else takes as many from both.
bool columnsCanBalance(Field empty, Stock stock)
{
    using enum PieceType;
    constexpr Field evenColumns = 0x3F03F03F03F03FU;
    const int even = countOf(empty & evenColumns);
    const int odd = countOf(empty & ~evenColumns);
    const int needed = std::abs(even - odd) / 2;
    const int hooks = stock.count(J) + stock.count(L);
    if (needed > hooks + stock.count(T) + 2 * stock.count(I))
        return false;
    const int others = stock.count(I) + stock.count(O) + stock.count(S) + stock.count(Z);
    const bool hooksAreKnown = hooks == 0 || hooks + others == (even + odd) / 4;
    return stock.count(T) > 0 || !hooksAreKnown || (needed + hooks) % 2 == 0;
}

} // namespace

void Tiler::run(const Task &task, const Visitor &visit)
{
    m_task = &task;
    m_visit = &visit;
    for (int y = 0; y < kFieldRows; ++y)
        m_tables[y] = &SpotTable::at(y);
    if (m_known.empty())
        m_known.resize(kFewestKnown);
    m_fewestSplits = 0;
    for (const int most : {0, 1, kMostSpots}) {
        m_mostSplits = most;
        if (!extend(task.empty, task.stock, 0, 0))
            return;
        m_fewestSplits = most + 1;
    }
}

bool Tiler::extend(Field empty, Stock stock, int depth, int splits)
{
    if (empty == 0)
        return splits < m_fewestSplits || (*m_visit)(std::span(m_spots).first(depth));
    if (m_task->stop.stop_requested())
        return false;
    const Point first = firstCellOf(empty);
    const SpotTable &table = *m_tables[first.y];
    SpotSet choices = table.within(empty >> kFieldRows * first.x, stock.types());
    if (splits == m_mostSplits)
        choices &= table.whole;
    while (choices != 0) {
        ++m_nodes;
        const Spot &spot = m_spots[depth] = table.spots[takeFirst(choices)].movedRight(first.x);
        const Field rest = empty ^ spot.cells;
        const Stock spare = stock.with(spot.type, -1);
        const int splitsAfter = splits + int(spot.skipped != 0);
        if (!canTile(rest, spare, splitsAfter == m_mostSplits))
            continue;
        unsigned &ofType = m_spotsOfType[indexOf(spot.type)];
        ofType ^= 1U << depth;
        const bool goOn =
            !mayBePlayed(depth + 1, rest, spare) || extend(rest, spare, depth + 1, splitsAfter);
        ofType ^= 1U << depth;
        if (!goOn)
            return false;
    }
    return true;
}

bool Tiler::canTile(Field empty, Stock stock, bool whole)
{
    if (empty == 0)
        return true;
    const Point first = firstCellOf(empty);
    const SpotTable &table = *m_tables[first.y];
    SpotSet choices = table.within(empty >> kFieldRows * first.x, stock.types());
    if (whole)
        choices &= table.whole;
    if (choices == 0)
        return false;
    const Field key = empty | (whole ? kTopBit : 0);
    const std::uint64_t hash =
        (key + stock.counts * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U >> 44;
    if (const Known &known = m_known[hash & (m_known.size() - 1)];
        known.empty == key && (known.stock & ~kTopBit) == stock.counts)
        return (known.stock & kTopBit) != 0;
    const std::optional<Stock> usable = whole ? fittedToChessboard(empty, stock) : stock;
    if (!usable || !columnsCanBalance(empty, *usable))
        return false;
    bool found = false;
    while (!found && choices != 0) {
        const Spot &spot = table.spots[takeFirst(choices)];
        found =
            canTile(empty ^ spot.cells << kFieldRows * first.x, stock.with(spot.type, -1), whole);
    }
    if (++m_misses > m_known.size() && m_known.size() < kMostKnown)
        m_known.assign(4 * m_known.size(), {});
    m_known[hash & (m_known.size() - 1)] = {key, stock.counts | (found ? kTopBit : 0)};
    return found;
}

// Plays the spots so far with every doubt in their favour: cells that are not yet tiled count as
// filled, spare pieces can go down at any time, and nothing is ever in the way. If more pieces
// still have to wait than hold can take, no way of tiling the rest will help.
bool Tiler::mayBePlayed(int spots, Field untiled, Stock spare) const
{
    Field filled = ~m_task->empty | untiled;
    unsigned unplayed = (1U << spots) - 1;
    unsigned dealt = 0;
    std::array<int, kPieceTypes.size()> credit{};
    int waiting = 0;
    const auto playWhatRests = [&] {
        for (unsigned left = unplayed & dealt; left != 0;) {
            const int i = std::countr_zero(left);
            left &= left - 1;
            if (!m_spots[i].restsOn(filled))
                continue;
            filled |= m_spots[i].cells;
            unplayed ^= 1U << i;
            waiting -= int(credit[indexOf(m_spots[i].type)]++ < 0);
            left = unplayed & dealt;
        }
    };
    if (m_task->queue.empty()) {
        dealt = unplayed;
        playWhatRests();
        return unplayed == 0;
    }
    for (const PieceType type : kPieceTypes)
        credit[indexOf(type)] = spare.count(type);
    const int room = m_task->hold == Hold::Never ? 0 : 1;
    for (const PieceType type : m_task->queue) {
        dealt |= m_spotsOfType[indexOf(type)];
        waiting += int(--credit[indexOf(type)] < 0);
        playWhatRests();
        if (unplayed == 0)
            return true;
        if (waiting > room)
            return false;
    }
    return false;
}

} // namespace quadwell
