#pragma once

#include "engine/solver/drawing.h"
#include "engine/solver/queue_set.h"

namespace quadwell {

/// The pattern with only the pieces that matter to the routes, whose queues coverOdds() counts.
Pattern cutFor(const Routes &routes, const Pattern &pattern, Hold hold);
/// How many queues can build at least one of the routes. Nothing if stopped, or past kMostQueues.
std::optional<Odds> coverOdds(const Routes &routes, const Pattern &pattern, Hold hold,
                              const Effort &effort = {});

} // namespace quadwell
