#pragma once

#include "engine/modes/setup.h"

namespace quadwell {

/// What good play means in a mode.
enum class Aim : std::uint8_t { Versus, Score, Sprint, Dig };

inline Aim aimOf(const Setup &setup)
{
    if (setup.opponent())
        return Aim::Versus;
    if (setup.rules.goal.digRows > 0)
        return Aim::Dig;
    return setup.ranking == Ranking::Time ? Aim::Sprint : Aim::Score;
}

} // namespace quadwell
