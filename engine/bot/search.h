#pragma once

#include "engine/bot/weights.h"
#include "engine/movegen/view.h"

#include <stop_token>

namespace quadwell {

/// Plans that lose the game are worth less than half of this.
inline constexpr int kLostValue = -1'000'000;
/// Keeps a search's memory below 32 MiB.
inline constexpr int kMaxWidth = 20'000;
inline constexpr int kMaxDepth = 12;

/// About 50 x width x depth boards are valued.
struct Budget {
    int width = 1;
    int depth = kMaxDepth;
    /// Stop as soon as all plans begin with the same move. The value is then of a shorter plan.
    bool stopWhenAgreed = false;
};

struct Choice {
    Move move;
    int value = 0; ///< Of the best plan that begins with the move.
    std::int64_t nodes = 0;

    bool operator==(const Choice &) const = default;
};

/// Picks one of `firstMoves` by a beam search over the pieces in view. The same arguments give the
/// same choice on every machine. Nothing if there are no moves, or if stopped.
std::optional<Choice> search(const View &view, std::span<const Move> firstMoves,
                             const Weights &weights, Budget budget,
                             const std::stop_token &stop = {});

} // namespace quadwell
