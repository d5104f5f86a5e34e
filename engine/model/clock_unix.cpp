#include "engine/model/clock.h"

#include <ctime>

namespace quadwell {

Clock steadyClock()
{
#ifdef CLOCK_BOOTTIME
    constexpr clockid_t kind = CLOCK_BOOTTIME; // Linux stops the other during a suspend
#else
    constexpr clockid_t kind = CLOCK_MONOTONIC;
#endif
    return [] {
        timespec now{};
        clock_gettime(kind, &now);
        return Millis{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
    };
}

} // namespace quadwell
