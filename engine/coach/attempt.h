#pragma once

#include "engine/modes/game_log.h"
#include "engine/movegen/move.h"

#include <stop_token>

namespace quadwell {

/// A piece from its spawn to its lock. Times are on the match's clock.
struct Attempt {
    Game game; ///< At the spawn.
    Millis spawnTime = 0;
    Millis lockTime = 0;
    Move move;
    Clear clear;
    RowSet rows = 0; ///< Those cleared.
    int extraKeys = 0;
    int risen = 0;     ///< Garbage rows that came in afterwards.
    bool last = false; ///< On this board: the round ended, or the well was emptied.
    bool lost = false;

    Millis duration() const { return lockTime - spawnTime; }
    /// Where a cell is when the next piece comes. Nothing if its row was cleared.
    std::optional<Point> follow(Point cell) const;
    /// The same for several, without those cleared.
    std::vector<Point> follow(std::span<const Point> cells) const;
    Board boardAfter() const;
};

using Attempts = std::span<const Attempt>;

std::vector<Attempt> attemptsOf(const GameLog &log, int seat, const std::stop_token &stop = {});

/// The first and the last attempt on the same board as this one.
int firstOfRound(Attempts attempts, int index);
int lastOfRound(Attempts attempts, int index);

} // namespace quadwell
