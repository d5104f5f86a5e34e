#pragma once

#include "engine/coach/attempt.h"
#include "engine/coach/decision.h"

/// Good players cover a gap for a piece or two on purpose. These say when that is no mistake.
namespace quadwell {

/// A hole that is open again in fewer pieces is a short one.
inline constexpr int kLastingHole = 3;

/// By what followed the placement: it was a skim, or a roof that a piece slid under.
bool isShortHoleHarmless(Attempts attempts, int index, const Sequel &sequel);

/// A hole that had to be dug out, by who made it and by its loss.
bool isShortHoleExcused(const Decision &decision, const Sequel &sequel, int loss);

} // namespace quadwell
