#pragma once

#include "engine/rules/garbage.h"
#include "engine/rules/piece_queue.h"
#include "engine/rules/scoring.h"

namespace quadwell {

/// A game's running totals.
struct Tally {
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0; ///< Locks.
    int keys = 0;
    int faults = 0;         ///< Finesse faults.
    int attack = 0;         ///< Rows, before cancelling.
    int garbageCleared = 0; ///< Rows.
    int digRowsCleared = 0;
    std::array<int, 4> clears{}; ///< Singles, doubles, triples, quads.
    int tSpins = 0;
    int perfectClears = 0;
    int longestCombo = 0;
    std::array<int, 7> byType{}; ///< Locks, by PieceType.
    int drought = 0;             ///< Locks since the last I.
    int longestDrought = 0;
    int burn = 0; ///< Lines since the last quad.

    bool operator==(const Tally &) const = default;
};

/// All of a game but its rules and timers: a game can start from one and give one back.
struct Position {
    Board board;
    PieceQueue queue;
    std::optional<Piece> piece; ///< A game that starts without one deals from the queue.
    Spin spin = Spin::None;
    std::optional<PieceType> hold;
    bool holdUsed = false;
    Chain chain;
    Garbage garbage;
    Tally tally;

    /// An empty well. Pieces and garbage holes come from separate streams of the seed.
    static Position fresh(Randomizer randomizer, std::uint64_t seed)
    {
        Random streams{seed};
        Position position;
        position.queue = {.randomizer = randomizer, .random = {streams.next()}};
        position.queue.refill();
        position.garbage.random = {streams.next()};
        return position;
    }

    /// The same moment with the falling piece put back at the front of the queue.
    Position beforeSpawn() const
    {
        Position result = *this;
        if (piece)
            result.queue.prepend(std::array{piece->type});
        result.piece.reset();
        result.spin = Spin::None;
        return result;
    }

    bool operator==(const Position &) const = default;
};

} // namespace quadwell
