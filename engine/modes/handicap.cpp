#include "engine/modes/handicap.h"

#include <algorithm>

namespace quadwell {

Handicap Handicap::of(Step step)
{
    constexpr std::array<Handicap, kSteps.size()> steps{{
        {},
        {.extraLockDelay = 250, .garbagePercent = 60},
        {.slowdown = 2, .extraLockDelay = 500, .garbagePercent = 35, .extraAttack = 1},
        {.slowdown = 3, .extraLockDelay = 1000, .garbagePercent = 10, .extraAttack = 3},
    }};
    return steps[static_cast<std::size_t>(step)];
}

void Handicap::applyTo(Rules &rules) const
{
    rules.slowdown = std::min(rules.slowdown * slowdown, kMaxSlowdown);
    rules.lockDelay = std::min(rules.lockDelay + extraLockDelay, kMaxLockDelay);
    int lines = 0;
    for (std::uint8_t &rows : rules.attack.byLines)
        rows += extraAttack * ++lines;
    rules.attack.perLineOfSpin += extraAttack;
    rules.attack.perfectClear += extraAttack * lines;
}

int Handicap::rowsArriving(int rowsSent, int &owed) const
{
    const int hundredths = owed + rowsSent * garbagePercent;
    owed = hundredths % 100;
    return hundredths / 100;
}

} // namespace quadwell
