#pragma once

#include "engine/rules/button.h"
#include "engine/rules/rotation.h"

#include <vector>

namespace quadwell {

struct FinesseKey {
    Button button = Button::Left;
    bool toWall = false; ///< Held until the piece stops.

    bool operator==(const FinesseKey &) const = default;
};

/// The fewest inputs that give the piece's shape and columns on an empty board.
const std::vector<FinesseKey> &shortestKeys(const Piece &piece, Rotation rotation = Rotation::Srs);

/// `board` is the one before the lock. Spins and placements under a roof are not judged.
int finesseFaults(const Board &board, const Piece &piece, Spin spin, int inputs,
                  Rotation rotation = Rotation::Srs);

} // namespace quadwell
