#pragma once

#include "engine/rules/piece.h"
#include "engine/rules/random.h"
#include "engine/storage/preferences.h"

namespace quadwell {

/// How often the player has spent too many keys on each placement, in games and in the drill.
class FinesseCounts {
public:
    explicit FinesseCounts(Preferences &preferences)
        : m_preferences(preferences)
    {
    }

    /// Only the piece's shape and columns matter.
    int misses(const Piece &piece) const;
    void addMisses(const Piece &piece, int change) const;
    /// A placement on the empty floor, other than `last`. Those missed most come up most.
    Piece drawTarget(Random &random, const Piece &last) const;

private:
    Preferences &m_preferences;
};

} // namespace quadwell
