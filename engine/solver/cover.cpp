#include "engine/solver/cover.h"

namespace quadwell {

Pattern cutFor(const Routes &routes, const Pattern &pattern, Hold hold)
{
    int most = 0;
    for (const Route &route : routes)
        most = std::max(most, int(route.parts.size()));
    return pattern.cut(piecesThatMatter(most, hold));
}

std::optional<Odds> coverOdds(const Routes &routes, const Pattern &pattern, Hold hold,
                              const Effort &effort)
{
    const Pattern cut = cutFor(routes, pattern, hold);
    if (cut.size() > kMostQueues)
        return std::nullopt;
    return countQueues(cut, hold, effort, [&](QueueSet &queues) {
        for (std::size_t i = 0; i < routes.size() && !queues.allSettled(); ++i) {
            RouteReach reach(routes[i]);
            queues.settle(routes[i].types(), [&](unsigned placed, int next) {
                return !effort.stop.stop_requested() && reach.canPlay(placed, next);
            });
            queues.report(double(i + 1) / double(routes.size()));
        }
    });
}

} // namespace quadwell
