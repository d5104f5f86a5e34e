#include "engine/modes/difficulty.h"

#include <algorithm>

namespace quadwell {

void Difficulty::applyTo(Rules &rules) const
{
    rules.startLevel = startLevel;
    rules.speedCap = std::min(rules.speedCap, speedCap); // a mode's fixed speed stays fixed
    rules.slowdown = slowdown;
    rules.lockDelay = lockDelay;
    rules.previews = previews;
    rules.hold = hold;
    rules.ghost = ghost;
    rules.turning.kicks = kicks;
    rules.randomizer = randomizer;
}

const std::vector<Difficulty> &builtInDifficulties()
{
    static const std::vector<Difficulty> levels{
        {.key = "gentle", .speedCap = 2, .lockDelay = 2000, .previews = 3, .slowdown = 2},
        {.key = "easy", .speedCap = 5, .lockDelay = 1000},
        {.key = "normal"},
        {.key = "hard", .startLevel = 6},
        {.key = "expert", .startLevel = 10, .previews = 1, .ghost = false},
    };
    return levels;
}

} // namespace quadwell
