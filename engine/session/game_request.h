#pragma once

#include "engine/modes/setup.h"

namespace quadwell {

class Preferences;

/// A game that the player asks for. What is left open comes from the preferences.
struct GameRequest {
    std::string modeId = "marathon";
    std::optional<Difficulty> difficulty;
    std::optional<int> level;
    std::optional<std::uint64_t> seed;
    const RuleSet *ruleSet = nullptr; ///< One of allRuleSets().
    std::optional<Occupant> opponent; ///< Where the mode has a computer.
    std::optional<Setup> given;       ///< In place of all the above.
    bool botPlaysAlone = false;
    bool kept = true; ///< Otherwise nothing of the game is stored.
    Millis countdown = 0;

    /// The mode as New Game starts it, with the start level chosen there.
    static GameRequest of(const Mode &mode, const Preferences &preferences);
    static GameRequest watchingTheBot()
    {
        return {.difficulty = Difficulty{}, .botPlaysAlone = true, .kept = false};
    }
    /// Draws a fresh seed each time, unless one was chosen.
    Setup setup(const Preferences &preferences) const;
};

} // namespace quadwell
