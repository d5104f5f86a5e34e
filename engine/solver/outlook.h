#pragma once

#include "engine/movegen/view.h"
#include "engine/solver/perfect_clear.h"

/// The solver's questions, asked of a game in play.
namespace quadwell {

/// The heights at which the board's gaps divide into pieces, the lowest first.
std::vector<ClearTask> tasksOf(const View &view);
/// The first two of a queue are equally at hand, so the held piece can follow the one in play.
Queue piecesInView(const View &view);

/// The perfect clears that the pieces in view can make, the lowest first. Empty if `view.board`
/// has a full row: a game keeps that row until the next lock, so the caller must clear it first.
std::vector<Solution> clearsInView(const View &view, int most, const std::stop_token &stop = {});

struct Chance {
    int lines = 0;
    Odds odds; ///< Over the ways in which the unseen pieces can come.
};

/// The solution as moves, with their holds and best spins. It stops at the last piece in view.
std::vector<Move> movesOf(View view, const Solution &solution);

} // namespace quadwell
