#pragma once

#include "engine/rules/rules.h"

#include <functional>

namespace quadwell {

/// Milliseconds that only ever increase, also while the machine sleeps.
/// Tests pass one that they move themselves.
using Clock = std::function<Millis()>;

Clock steadyClock();

} // namespace quadwell
