#pragma once

#include "engine/modes/seat.h"

#include <array>
#include <string_view>

namespace quadwell {

/// A named opponent. How it plays is in engine/bot/level.cpp.
struct Rival {
    std::string_view id; ///< As files spell it.
    int rating = 0;
    int level = 1; ///< The bot level that a win over it counts as.
};

/// The weakest first.
inline constexpr auto kLadder = std::to_array<Rival>({
    {"pip", 400, 1},
    {"moss", 650, 1},
    {"mason", 900, 2},
    {"burrow", 1150, 2},
    {"fizz", 1400, 2},
    {"quill", 1650, 3},
    {"vesper", 1900, 3},
    {"anvil", 2150, 3},
    {"ember", 2400, 4},
    {"nova", 2650, 4},
});
inline constexpr int kRungs = int(kLadder.size());

/// Rungs count from 1.
constexpr const Rival &rivalOn(int rung)
{
    return kLadder[rung - 1];
}

/// 0 for an unknown id.
constexpr int rungOf(std::string_view id)
{
    for (int rung = 1; rung <= kRungs; ++rung) {
        if (rivalOn(rung).id == id)
            return rung;
    }
    return 0;
}

constexpr Occupant occupantOf(int rung)
{
    return {.kind = Occupant::Kind::Bot, .botLevel = rivalOn(rung).level, .rung = rung};
}

/// What a player may choose for a match.
inline constexpr std::array kRoundChoices{1, 2, 3, 5, 7};

} // namespace quadwell
