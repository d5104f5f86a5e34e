#pragma once

#include "engine/modes/game_log.h"

namespace quadwell {

/// How a match of two went, over all its rounds. Its clock runs only while they play.
struct MatchStory {
    /// A seat just after one of its locks.
    struct Moment {
        Millis time = 0;
        int height = 0;
        int garbage = 0; ///< Rows of that height.
        int attack = 0;  ///< Made by the lock, before cancelling.
    };
    struct Round {
        Millis end = 0;
        std::optional<int> winner;
        std::array<std::vector<Moment>, 2> moments;
    };
    struct Totals {
        int pieces = 0;
        int lines = 0;
        int attack = 0;
        int garbageCleared = 0;
        int quads = 0;
        int tSpins = 0;
        int perfectClears = 0;
        int longestCombo = 0;
        int heights = 0;     ///< The sum of the stack's height after each lock.
        int comboAttack = 0; ///< Of the attack, the rows that combos added.
        std::int64_t score = 0;

        void add(const Totals &more);
    };

    std::vector<Round> rounds; ///< Those that got past their countdown.
    std::array<Totals, 2> totals;

    /// Plays the log, which must have two seats.
    static MatchStory of(const GameLog &log);

    Millis length() const { return rounds.empty() ? 0 : rounds.back().end; }
    double attackPerMinute(int seat) const;
    double piecesPerSecond(int seat) const;
};

} // namespace quadwell
