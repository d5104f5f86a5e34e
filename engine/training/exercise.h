#pragma once

#include "engine/modes/setup.h"
#include "engine/rules/finesse.h"

namespace quadwell {

enum class Verdict : std::uint8_t { Open, Solved, Failed };

/// What an exercise asks for. All of it must hold after one lock, within `pieces` locks.
struct ExerciseGoal {
    int pieces = 1;
    int lines = 0; ///< In all.
    int linesAtOnce = 0;
    int combo = 0;
    bool tSpin = false;
    bool perfectClear = false;
    bool noHoles = false;

    /// `position` is the one after the lock.
    Verdict judge(const Clear &clear, const Position &position) const;
};

/// A position with a goal and one way to reach it.
struct Exercise {
    std::vector<std::string> board; ///< Rows from the top.
    std::string queue;
    ExerciseGoal goal;
    /// l and r tap, L and R go to the wall, d to the floor; c and a turn; h holds; ! drops.
    std::string solution;

    struct Step {
        Board before;
        std::vector<FinesseKey> keys; ///< The drop included.
        Event::Locked lock;
        Position after;

        /// The rest of this step from where the piece is in `game`; see findRemainingKeys().
        std::vector<FinesseKey> findKeys(const Game &game) const;
    };

    Setup setup() const;
    /// The solution, played through the real rules, piece by piece.
    std::vector<Step> solve() const;
};

/// Practice rules from a position, with no gravity.
/// It has the rule set of the game that the position is from, with that game's own values.
Setup practiceSetup(const Position &position, const Setup &from = {});

} // namespace quadwell
