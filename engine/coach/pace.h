#pragma once

#include "engine/coach/attempt.h"
#include "engine/coach/review.h"

/// The coach's view of the clock.
namespace quadwell {

/// Whether every second counts against the result.
bool isRace(const Setup &setup);
/// The median time of a piece.
Millis usualTime(Attempts attempts);
/// Where the seconds of a race went.
std::vector<Review::Moment> timeLost(const GameLog &log, int seat, Attempts attempts);
/// From 0 to 1, falling with every second; 1 where the clock does not count.
double paceShare(const Setup &setup, Attempts attempts);

} // namespace quadwell
