#pragma once

#include "engine/bot/style.h"
#include "engine/movegen/key_path.h"

#include <functional>
#include <span>
#include <stop_token>

namespace quadwell {

struct BotLevel {
    Pace pace;
    int depth = 1; ///< Pieces that it plans.
    int width = 1; ///< Plans that it keeps at each piece.
    bool holds = true;
    Style style = Style::AllRound;
    int mistakesPer1000 = 0; ///< When it is at ease.
};

/// `level` is clamped to 1..kBotLevels.
const BotLevel &botLevel(int level);
/// How a built-in bot plays: as its rung, or else as its level at its speed.
BotLevel botLevelOf(const Occupant &bot);

/// Speeds are in hundredths of a piece a second, for a piece that takes the usual number of keys.
Pace paceOf(int speed);
int speedOf(Pace pace);

/// One of `moves`, or nothing if there are none or if stopped. `luck` decides about mistakes.
std::optional<Move> chooseMove(const BotLevel &level, View view, Aim aim,
                               std::span<const Move> moves, Random luck,
                               const std::stop_token &stop = {});

/// chooseMove(), or whatever stands in for it.
using Mind = std::function<std::optional<Move>(
    const BotLevel &, const View &, Aim, std::span<const Move>, Random, const std::stop_token &)>;

} // namespace quadwell
