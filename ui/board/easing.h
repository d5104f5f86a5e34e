#pragma once

#include "engine/rules/rules.h"

#include <algorithm>

namespace quadwell {

/// How far `now` is through a span of time, from 0 to 1.
constexpr double progressOf(Millis now, Millis start, Millis length)
{
    return std::clamp(double(now - start) / double(length), 0.0, 1.0);
}

constexpr double easeOut(double t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

} // namespace quadwell
