#pragma once

#include "engine/modes/game_log.h"

namespace quadwell {

/// What a replay tells and a row of the leaderboard does not. Each is the best within one game.
struct Feats {
    int biggestClear = 0;   ///< Lines with one piece.
    int biggestTSpin = 0;   ///< Lines with one full T-spin.
    int clearsInARow = 0;   ///< Pieces that each cleared a line.
    int backToBacks = 0;    ///< In one unbroken chain.
    int faultlessLines = 0; ///< Cleared between two finesse faults.
    int perfectClears = 0;

    /// None for a seat that no person played, or where the board could be set up or edited.
    static Feats of(const GameLog &log, int seat = 0);
    /// The better of each. Taking in the same game twice changes nothing.
    Feats bestWith(const Feats &other) const;

    bool operator==(const Feats &) const = default;
};

/// Every field, with a name to store it under.
inline constexpr auto kFeatFields = std::to_array<std::pair<const char *, int Feats::*>>({
    {"biggestClear", &Feats::biggestClear},
    {"biggestTSpin", &Feats::biggestTSpin},
    {"clearsInARow", &Feats::clearsInARow},
    {"backToBacks", &Feats::backToBacks},
    {"faultlessLines", &Feats::faultlessLines},
    {"perfectClears", &Feats::perfectClears},
});

} // namespace quadwell
