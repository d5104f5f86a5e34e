#pragma once

#include "engine/coach/decision.h"

#include <functional>

namespace quadwell {

/// Something wrong with a move that shows on the board, and the moves that are free of it.
struct Fault {
    Reason reason;
    std::vector<Move> cures;
};

/// The gravest that counts and could have been avoided, without any search. Whether avoiding it was
/// really better is for judge() to say.
Fault faultOf(const Decision &decision, const std::function<bool(const Reason &)> &counts = {});

/// A player who makes no T-spins is judged on clean stacking, and on quads if they make those.
Weights weightsFor(Aim aim, const AttackTable &attack, const Skills &skills);

/// Weighs the played move against the cures, or without a fault against all moves.
Judgement judge(const Decision &decision, const Fault &fault);
/// Judgement::value without looking ahead.
int valueAtAGlance(const Decision &decision);
std::vector<Move> lineFrom(const Decision &decision, const Move &first);

} // namespace quadwell
