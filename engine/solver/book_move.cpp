#include "engine/solver/book_move.h"

#include <bit>
#include <limits>

namespace quadwell {

namespace {

/// The player's own cells, which lie on the garbage.
struct Stack {
    const Board &board;
    int floor = board.garbageIn(~RowSet{0});

    int cells() const
    {
        int count = 0;
        for (int y = floor; y < kRows; ++y)
            count += std::popcount(board.row(y));
        return count;
    }

    /// Whether what is left of the part after these rows have cleared lies here.
    bool shows(const Part &part, RowSet cleared) const
    {
        return std::ranges::all_of(part.cells, [&](Point cell) {
            const Point at{cell.x,
                           floor + cell.y - std::popcount(cleared & ((RowSet{1} << cell.y) - 1))};
            return (cleared >> cell.y & 1) != 0
                   || (Board::contains(at) && board.at(at) == tileOf(part.type));
        });
    }
};

/// The parts of the route that make up the whole stack, if any do.
std::optional<unsigned> placedOf(const Route &route, const Stack &stack, int cells)
{
    if (cells == 0)
        return 0;
    // Rows clear as the stages are completed.
    unsigned stages = 0;
    for (int stage = 0; stages != route.all(); ++stage) {
        const RowSet cleared = stages == 0 ? 0 : route.clearedBy(stages);
        unsigned placed = 0;
        for (std::size_t i = 0; i < route.parts.size(); ++i) {
            placed |= unsigned(stack.shows(route.parts[i], cleared)) << i;
            stages |= unsigned(route.parts[i].stage == stage) << i;
        }
        if (4 * std::popcount(placed) - kColumns * std::popcount(cleared) == cells
            && route.clearedBy(placed) == cleared)
            return placed;
    }
    return std::nullopt;
}

/// The parts of the first stage that is not complete.
unsigned stageInHand(const Route &route, unsigned placed)
{
    int first = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < route.parts.size(); ++i)
        first = (placed >> i & 1) != 0 ? first : std::min(first, route.parts[i].stage);
    unsigned parts = 0;
    for (std::size_t i = 0; i < route.parts.size(); ++i)
        parts |= unsigned(route.parts[i].stage == first) << i;
    return parts;
}

/// Looks for an order that places the `goal` among a route's parts, as far as pieces are known.
class Follower {
public:
    Follower(const Route &route, unsigned goal, const Queue &known, Turning turning)
        : m_route(route)
        , m_goal(goal)
        , m_known(known)
        , m_reach(route, turning)
    {
    }

    /// Whether this part can be placed at this step, with the rest after it.
    bool leadsOn(unsigned placed, int part, std::size_t step, PieceType waiting)
    {
        const PieceType type = m_route.parts[part].type;
        const PieceType next = m_known[step + 1];
        if ((placed >> part & 1) != 0 || (type != waiting && type != next)
            || !m_reach.canPlay(placed, part))
            return false;
        placed |= 1U << part;
        if ((m_goal & ~placed) == 0)
            return true;
        if (step + 2 == m_known.size()) {
            const unsigned left = stageInHand(m_route, placed) & ~placed;
            return !std::has_single_bit(left) || m_reach.canPlay(placed, std::countr_zero(left));
        }
        for (int after = 0; after < std::ssize(m_route.parts); ++after) {
            if (leadsOn(placed, after, step + 1, type == waiting ? next : waiting))
                return true;
        }
        return false;
    }

private:
    const Route &m_route;
    unsigned m_goal;
    const Queue &m_known;
    RouteReach m_reach;
};

Queue knownPieces(View view)
{
    if (std::has_single_bit(view.bag))
        view.reveal(kPieceTypes[std::countr_zero(view.bag)]);
    if (view.hold)
        view.queue.insert(view.queue.begin(), *view.hold);
    return view.queue;
}

} // namespace

std::optional<Move> bookMove(const Book &book, const View &view, std::span<const Move> moves,
                             int favourite)
{
    const Queue known = knownPieces(view);
    if (!view.holdAllowed || known.size() < 2)
        return std::nullopt;
    const Stack stack{view.board};
    const int cells = stack.cells();
    const auto moveOn = [&](const Route &route, unsigned placed,
                            unsigned goal) -> std::optional<Move> {
        Follower follower(route, goal, known, view.turning);
        for (int part = 0; part < std::ssize(route.parts); ++part) {
            const auto piece = follower.leadsOn(placed, part, 0, known.front())
                                   ? route.pieceOf(placed, part)
                                   : std::nullopt;
            const auto found = std::ranges::find_if(moves, [&](const Move &move) {
                return piece && move.piece.sameCells(piece->moved(0, stack.floor))
                       && (route.parts[part].spinLines == 0 || move.spin == Spin::Full);
            });
            if (found != moves.end())
                return *found;
        }
        return std::nullopt;
    };
    std::optional<Move> endsStage; // if no route can be followed further than that
    for (std::size_t i = 0; i < book.size(); ++i) {
        for (const Route &route : book[(favourite + i) % book.size()].routes) {
            const std::optional<unsigned> placed = placedOf(route, stack, cells);
            if (!placed)
                continue;
            if (const std::optional<Move> move = moveOn(route, *placed, route.all()))
                return move;
            if (!endsStage)
                endsStage = moveOn(route, *placed, stageInHand(route, *placed));
        }
    }
    return endsStage;
}

} // namespace quadwell
