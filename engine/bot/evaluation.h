#pragma once

#include "engine/bot/weights.h"
#include "engine/movegen/bitboard.h"

namespace quadwell {

/// Measures and values a batch of boards.
struct Evaluation {
    template <class T>
    using Lanes = BoardBatch::Lanes<T>;

    BoardBatch boards;
    Lanes<int> risen{};    ///< Garbage rows that will lie under the board, their holes unknown.
    Lanes<int> waitForT{}; ///< Pieces to go until a T can be played.

    std::array<Lanes<int>, kBoardTerms> terms{};
    Lanes<int> wellColumn{};
    Lanes<int> value{};

    /// Fills the last three from the first three.
    void run(const Weights &weights);
    int term(Term which, int lane) const { return terms[indexOf(which)][lane]; }
};

} // namespace quadwell
