#pragma once

#include "engine/movegen/move.h"
#include "engine/rules/finesse.h"
#include "engine/rules/game.h"

/// What remains of a hinted move once the player has moved or held the piece.
namespace quadwell {

enum class Reachability : std::uint8_t { Direct, AfterHold, Unreachable };

/// Whether a piece can still lock at `target`, from the falling piece's current position.
Reachability checkReachability(const Game &game, const Piece &target);

/// The keys from the falling piece's current position to `move`, with Hold first if that is still
/// needed. `keysFromSpawn` has no Hold and ends with the hard drop; while the piece is on its path,
/// the result is a suffix of it. Empty if `move` is unreachable.
std::vector<FinesseKey> findRemainingKeys(const Game &game, const Move &move,
                                          std::vector<FinesseKey> keysFromSpawn);

} // namespace quadwell
