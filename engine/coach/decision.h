#pragma once

#include "engine/bot/weights.h"
#include "engine/coach/judgement.h"

namespace quadwell {

/// One decision as the player saw it, with the moves that they could have made.
struct Decision {
    Decision(const Game &game, Aim modeAim, const Skills &shown, Move move);

    /// Whether spins and perfect clears serve the aim.
    bool scoresBonuses() const { return aim == Aim::Score || aim == Aim::Versus; }

    View view;
    Aim aim;
    Skills skills;
    Move played;
    std::vector<Move> moves;
    /// A perfect clear in view that this player could be expected to find; empty if none.
    std::vector<Move> clear;
};

bool suits(const Skills &skills, const Board &board, const Move &move);

} // namespace quadwell
