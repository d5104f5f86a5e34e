#include "engine/solver/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace quadwell {

int threadsFor(int wanted)
{
    return wanted > 0 ? wanted : std::max(1, int(std::thread::hardware_concurrency()));
}

void forEachIndex(std::int64_t count, int threads, const std::stop_token &stop,
                  const std::function<void(std::int64_t)> &work)
{
    std::atomic<std::int64_t> next = 0;
    const auto take = [&] {
        for (std::int64_t index = next++; index < count && !stop.stop_requested(); index = next++)
            work(index);
    };
    std::vector<std::jthread> helpers;
    while (std::ssize(helpers) + 1 < std::min<std::int64_t>(threadsFor(threads), count))
        helpers.emplace_back(take);
    take();
}

} // namespace quadwell
