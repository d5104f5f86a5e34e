#pragma once

#include "engine/import/recording.h"
#include "engine/modes/match.h"

namespace quadwell {

/// What a recording comes to when it is played again.
struct Performance {
    struct Standing {
        Board board;
        Recording::Totals totals;
    };

    std::vector<PieceType> pieces; ///< As dealt, in whole bags, with some to spare.
    std::vector<Input> inputs;     ///< Of the first seat, for Handling::guided.
    Standing end;
    Millis endTime = 0;
    bool reachedGoal = false; ///< By the last input.
    /// If the game was lost, which the last input did: how it stood before that.
    std::optional<Standing> beforeLosing;
};

/// Plays it frame by frame and in floating point, as the game that recorded it does. Turns, spins
/// and attack are the engine's own.
Performance perform(const Recording &recording);

} // namespace quadwell
