#include "engine/solver/perfect_clear.h"

namespace quadwell {
namespace {

/// Roughly what it costs to go through every tiling of so many pieces, in the tiler's nodes.
std::uint64_t sweepCost(int pieces)
{
    return pieces < 8 ? 0 : std::uint64_t{1} << 2 * pieces;
}

} // namespace

int ClearTask::countEmptyCells() const
{
    return lines * kColumns - std::popcount(fieldOf(board));
}

std::optional<int> ClearTask::pieces() const
{
    if (lines > kMostClearLines || board.height() > lines)
        return std::nullopt;
    const int gaps = countEmptyCells();
    return gaps > 0 && gaps % 4 == 0 ? std::optional(gaps / 4) : std::nullopt;
}

void Solver::begin(const ClearTask &task)
{
    m_reach.use(task.turning);
    m_given = fieldOf(task.board);
    m_empty = fieldRows((1U << task.lines) - 1) & ~m_given;
}

std::span<const PieceType> Solver::take(std::span<const Spot> spots)
{
    m_spots = spots;
    m_placed = 0;
    m_filled = m_given;
    std::ranges::transform(spots, m_types.begin(), &Spot::type);
    return std::span(m_types).first(spots.size());
}

bool Solver::canPlay(unsigned placed, int next)
{
    for (unsigned changed = placed ^ m_placed; changed != 0; changed &= changed - 1)
        m_filled ^= m_spots[std::countr_zero(changed)].cells;
    m_placed = placed;
    const Spot &spot = m_spots[next];
    if (!spot.restsOn(m_filled | Field{1} << 63))
        return false;
    return m_reach.canPlay(m_filled, fullRowsOf(m_filled), spot);
}

Solution Solver::solutionOf(const std::vector<int> &order, int lines) const
{
    Solution solution{lines};
    Field filled = m_given;
    unsigned cleared = fullRowsOf(filled);
    for (const int index : order) {
        const Spot &spot = m_spots[index];
        const Point centre = firstCellOf(withoutRows(spot.cells, cleared))
                             - std::ranges::min(shapeOf(spot.type, spot.orientation));
        Solution::Step step{.piece = {spot.type, spot.orientation, centre.x, centre.y}};
        Field cells = spot.cells;
        for (Point &cell : step.drawn) {
            cell = firstCellOf(cells);
            cells &= cells - 1;
        }
        solution.steps.push_back(step);
        filled |= spot.cells;
        cleared = fullRowsOf(filled);
    }
    return solution;
}

std::optional<Solution> Solver::solve(const ClearTask &task, std::span<const PieceType> queue,
                                      const std::stop_token &stop)
{
    std::vector<Solution> found = solutions(task, queue, 1, stop);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Solution> Solver::solutions(const ClearTask &task, std::span<const PieceType> queue,
                                        int most, const std::stop_token &stop)
{
    std::vector<Solution> found;
    const std::optional<int> pieces = task.pieces();
    if (!pieces || std::ssize(queue) < *pieces)
        return found;
    begin(task);
    queue = queue.first(std::min<std::size_t>(queue.size(), piecesThatMatter(*pieces, task.hold)));
    m_tiler.run({m_empty, Stock::of(queue), queue, task.hold, stop}, [&](auto spots) {
        if (const auto order =
                findOrder(take(spots), queue, task.hold,
                          [this](unsigned placed, int next) { return canPlay(placed, next); }))
            found.push_back(solutionOf(*order, task.lines));
        return std::ssize(found) < most;
    });
    return found;
}

// A large board has millions of tilings, and one found for a single queue settles many others too.
// But each queue without a solution is a search of its own, so once those have cost as much as one
// sweep through all the tilings would, the sweep takes over.
void Solver::settle(const ClearTask &task, QueueSet &queues, const std::stop_token &stop)
{
    const std::optional<int> pieces = task.pieces();
    if (!pieces || std::ssize(queues.queue(0)) < *pieces)
        return;
    begin(task);
    const std::function<bool(unsigned, int)> playable = [this](unsigned placed, int next) {
        return canPlay(placed, next);
    };
    int next = 0;
    for (std::uint64_t wasted = 0; next < queues.size() && wasted < sweepCost(*pieces); ++next) {
        if (queues.isSettled(next))
            continue;
        const auto queue = queues.queue(next);
        const std::uint64_t before = m_tiler.nodes();
        m_tiler.run({m_empty, Stock::of(queue), queue, task.hold, stop}, [&](auto spots) {
            const auto types = take(spots);
            if (findOrder(types, queue, task.hold, std::cref(playable)))
                queues.settle(types, playable);
            return !queues.isSettled(next);
        });
        if (!queues.isSettled(next))
            wasted += m_tiler.nodes() - before;
        queues.report(double(next) / queues.size());
    }
    if (next == queues.size())
        return;
    Stock stock;
    for (const PieceType type : kPieceTypes)
        stock = stock.with(type, queues.mostOf(type));
    m_tiler.run({.empty = m_empty, .stock = stock, .stop = stop}, [&](auto spots) {
        queues.settle(take(spots), playable);
        return !queues.allSettled();
    });
}

Pattern cutFor(const ClearTask &task, const Pattern &pattern)
{
    return pattern.cut(piecesThatMatter(task.countEmptyCells() / 4, task.hold));
}

std::optional<Odds> clearOdds(const ClearTask &task, const Pattern &pattern, const Effort &effort)
{
    const Pattern cut = cutFor(task, pattern);
    if (cut.size() > kMostQueues)
        return std::nullopt;
    return countQueues(cut, task.hold, effort,
                       [&](QueueSet &queues) { Solver().settle(task, queues, effort.stop); });
}

} // namespace quadwell
