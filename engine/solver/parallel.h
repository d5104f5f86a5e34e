#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace quadwell {

/// As many as are wanted, or one for each core if that is 0.
int threadsFor(int wanted);

/// Shares the indexes below `count` out among this thread and others, in rising order. Returns when
/// all are done, or when those that were begun before a stop are.
void forEachIndex(std::int64_t count, int threads, const std::stop_token &stop,
                  const std::function<void(std::int64_t)> &work);

} // namespace quadwell
