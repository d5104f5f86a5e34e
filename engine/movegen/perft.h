#pragma once

#include "engine/rules/piece.h"

#include <span>

namespace quadwell {

/// The number of ways to place the queue's pieces in turn on an empty board, without hold or half
/// turns. With `spins`, the same cells count once for each spin that they can lock with.
std::uint64_t perft(std::span<const PieceType> queue, bool spins = false);

} // namespace quadwell
