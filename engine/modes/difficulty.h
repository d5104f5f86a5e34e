#pragma once

#include "engine/rules/rules.h"

#include <string>

namespace quadwell {

/// The part of the rules that a difficulty level sets.
struct Difficulty {
    /// Untranslated, and the name of its score tables: "gentle" to "expert", or one that starts
    /// with "custom-" and changes whenever a value below does.
    std::string key = "normal";
    std::string name; ///< UTF-8, given by the player. Empty for the built-in levels.
    int startLevel = 1;
    int speedCap = kTopSpeedLevel;
    int lockDelay = 500;
    int previews = 5;
    bool hold = true;
    bool ghost = true;
    bool kicks = true;
    Randomizer randomizer = Randomizer::Bag;
    int slowdown = 1;

    bool custom() const { return key.starts_with("custom-"); }
    void applyTo(Rules &rules) const;
    bool operator==(const Difficulty &) const = default;
};

/// Gentle, Easy, Normal, Hard, Expert.
const std::vector<Difficulty> &builtInDifficulties();

} // namespace quadwell
