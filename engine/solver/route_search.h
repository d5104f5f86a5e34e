#pragma once

#include "engine/rules/position.h"
#include "engine/solver/route.h"

namespace quadwell {

/// The pieces that a player has and will get.
struct Supply {
    Queue queue; ///< The one in play, the held one if any, then the rest, which end in whole bags.
    Hold hold = Hold::Allowed;

    static Supply of(const Position &position);
};

struct Finish {
    /// The parts that are left, in an order that works.
    std::optional<std::vector<int>> order;
    Queue queue; ///< For which it works.
    /// Without an order: the types in hand where the search came furthest. None could be placed.
    Queue stuck;
};

/// Looks for a way to place the rest of a route. Pieces after the first `seen` may change places
/// within their bags, so the answer holds for whatever a player could still expect.
Finish finishRoute(const Route &route, unsigned placed, const Supply &supply, int seen);

} // namespace quadwell
