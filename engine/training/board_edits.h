#pragma once

#include "engine/rules/position.h"

namespace quadwell {

/// Left for right: J and L change places, as do S and Z, on the board, in hold and in the queue.
Position mirrorOf(Position position);

/// Raises row `y` and all above it on a row of garbage. Its gap lines up with that of the garbage
/// it lifts, or else is in column `gap`. Nothing if the stack would leave the well.
std::optional<Board> withRowAdded(const Board &board, int y, int gap);
Board withRowRemoved(const Board &board, int y);

} // namespace quadwell
