#pragma once

#include "engine/bot/aim.h"
#include "engine/movegen/move.h"

#include <stop_token>

namespace quadwell {

/// The best move that a person can still reach from where the piece is now. It is repeatable and
/// may run on any thread. Nothing without a falling piece, unless canPlan(), or if stopped.
std::optional<Move> hintFor(const Game &game, Aim aim, const std::stop_token &stop = {});

} // namespace quadwell
