#pragma once

#include "engine/bot/level.h"
#include "engine/modes/game_log.h"

namespace quadwell {

/// The luck that a seat has with the piece in play, the same whenever it is asked for.
Random luckOf(const Match &match, int seat);

/// Plays a match in simulated time, up to `longest`. Its built-in bots tap keys at their own
/// pace, as in the window, and think in no time. Any other seat presses nothing.
GameLog playOnTheClock(const Setup &setup, Millis longest, const Mind &mind = chooseMove);

} // namespace quadwell
