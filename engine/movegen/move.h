#pragma once

#include "engine/rules/piece.h"

namespace quadwell {

/// Where a piece comes to rest.
struct Move {
    Piece piece;
    Spin spin = Spin::None;
    bool hold = false; ///< Hold is pressed first.

    /// Whether both leave the same board and score the same, however they are spelled.
    constexpr bool sameAs(const Move &other) const
    {
        return piece.type == other.piece.type && spin == other.spin && piece.sameCells(other.piece);
    }
    bool operator==(const Move &) const = default;
};

} // namespace quadwell
