#pragma once

#include "engine/bot/search.h"

namespace quadwell::test {

struct SoloResult {
    int pieces = 0;
    int tucks = 0;
    int attack = 0;          ///< Rows sent, and garbage rows cleared.
    std::int64_t points = 0; ///< For clears, as at level 1.
    int lines = 0;           ///< Summed after every piece, so that early ones count more.
    int digRows = 0;         ///< Likewise.
    bool lost = false;
};

/// The search plays on from a game, a whole move at a time and without gravity, until the goal or
/// for so many pieces. It begins with `first`, if there is one. An opponent's `pressure` is so many
/// rows a bag.
SoloResult playSolo(const Game &from, const Weights &weights, Budget budget, int pieces,
                    std::optional<Move> first = {}, int pressure = 0);

} // namespace quadwell::test
