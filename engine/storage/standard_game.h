#pragma once

#include "engine/modes/game_log.h"

namespace quadwell {

/// Whether the game is what its mode and difficulty give, under any released version of the rules:
/// an empty well, the seed's own pieces, their rules and level, and nothing in the log but keys.
/// A daily challenge must be what its date gives, and an own game what the key of its table stands
/// for.
bool isStandard(const GameLog &log);

} // namespace quadwell
