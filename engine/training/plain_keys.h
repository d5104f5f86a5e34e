#pragma once

#include "engine/movegen/view.h"
#include "engine/rules/finesse.h"

namespace quadwell {

/// The keys from the spawn position to `move` as a teacher gives them: rotate and shift at the top,
/// soft-drop if need be, and then do as little as possible. Empty if `move` is unreachable.
std::vector<FinesseKey> plainKeysTo(const View &view, const Move &move);
/// The same from `view.falling`, which must be set.
std::vector<FinesseKey> findKeysFromFallingPiece(const View &view, const Move &move);

} // namespace quadwell
