#include "engine/solver/route_search.h"

#include <tuple>
#include <unordered_set>

namespace quadwell {

namespace {

constexpr int kBagSize = kPieceTypes.size();

/// As findOrder(), but it also chooses each unseen piece as it comes within reach.
class RouteSearch {
public:
    RouteSearch(const Route &route, const Supply &supply, int seen)
        : result{.queue = supply.queue}
        , m_route(route)
        , m_reach(route)
        , m_hold(supply.hold)
        , m_seen(seen)
    {
    }

    bool extend(unsigned placed, PieceType waiting)
    {
        if (placed == m_route.all()) {
            result.order = m_order;
            return true;
        }
        Queue &queue = result.queue;
        const auto next = int(m_order.size()) + 1;
        const auto size = int(queue.size());
        if (next >= size || !m_visited.insert(placed | indexOf(waiting) << kMostOrdered).second)
            return false;
        const int last = next < m_seen ? next : next + (size - 1 - next) % kBagSize;
        for (int other = next; other <= last; ++other) {
            std::swap(queue[next], queue[other]);
            if (place(placed, waiting, queue[next]))
                return true;
            std::swap(queue[next], queue[other]);
        }
        return false;
    }

    Finish result;

private:
    bool place(unsigned placed, PieceType waiting, PieceType next)
    {
        const auto step = int(m_order.size());
        const bool choice = piecesWithinReach(step, m_hold) > step + 1;
        if (step > m_furthest) {
            m_furthest = step;
            result.stuck = choice ? Queue{waiting, next} : Queue{waiting};
        }
        // A player finishes one bag before the next, spins last, and otherwise holds only if need
        // be.
        std::vector<int> inHand;
        for (int i = 0; i < std::ssize(m_route.parts); ++i) {
            const PieceType type = m_route.parts[i].type;
            if ((placed >> i & 1) == 0 && (type == waiting || (choice && type == next)))
                inHand.push_back(i);
        }
        std::ranges::sort(inHand, {}, [&](int i) {
            const Part &part = m_route.parts[i];
            return std::tuple(part.stage, part.spinLines, part.type != waiting, i);
        });
        for (const int i : inHand) {
            if (!m_reach.canPlay(placed, i))
                continue;
            m_order.push_back(i);
            if (extend(placed | 1U << i, m_route.parts[i].type == waiting ? next : waiting))
                return true;
            m_order.pop_back();
        }
        return false;
    }

    const Route &m_route;
    RouteReach m_reach;
    Hold m_hold;
    int m_seen;
    int m_furthest = -1;
    std::vector<int> m_order;
    std::unordered_set<std::size_t> m_visited;
};

} // namespace

Supply Supply::of(const Position &position)
{
    Supply supply{position.beforeSpawn().queue.upcoming,
                  position.holdUsed ? Hold::NotAtFirst : Hold::Allowed};
    if (position.hold)
        supply.queue.insert(supply.queue.begin() + 1, *position.hold);
    return supply;
}

Finish finishRoute(const Route &route, unsigned placed, const Supply &supply, int seen)
{
    RouteSearch search(route, supply, seen);
    search.extend(placed, supply.queue.front());
    return std::move(search.result);
}

} // namespace quadwell
