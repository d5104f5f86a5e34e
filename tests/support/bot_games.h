#pragma once

#include "engine/bot/level.h"
#include "engine/modes/game_log.h"
#include "engine/movegen/key_path.h"

namespace quadwell::test {

/// Taps the path's keys on the first seat at the reach's pace, and logs them.
void tapKeys(const KeyPath &path, const Reach &reach, Match &match, GameLog &log, Events &events);

struct BotGame {
    GameLog log;
    std::vector<bool> blundered; ///< For each placement.
};

/// The bot plays the first seat for at most this many pieces. Every `blunderEvery`th piece goes,
/// if it can, to a random place where it clears nothing and walls in an empty cell.
BotGame playBotGame(const Setup &setup, const BotLevel &level, int pieces, int blunderEvery = 0,
                    Pace pace = kHumanPace);

/// A seeded board of up to this height, full of caves and without full rows.
Board randomBoard(Random &random, int height);

} // namespace quadwell::test
