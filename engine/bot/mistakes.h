#pragma once

#include "engine/movegen/view.h"

#include <span>

namespace quadwell {

/// How many of 1000 moves go wrong here, for a player who usually spoils `usual`. Garbage rattles
/// them, and a pile of their own making sobers them, so they lose to attack and not to themselves.
int mistakesPer1000(int usual, const View &view);

/// What a person might do in place of `meant`: let go a column early or late, turn the piece the
/// wrong way, or drop it without the last slide. `meant` if none of those is among `moves`.
Move mistakeFor(const Move &meant, const View &view, std::span<const Move> moves, Random &luck);

} // namespace quadwell
