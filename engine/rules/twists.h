#pragma once

#include "engine/rules/board.h"

#include <limits>

namespace quadwell {

/// Game time in whole milliseconds. The first piece spawns at 0; a countdown is negative time.
using Millis = std::int64_t;
inline constexpr Millis kNever = std::numeric_limits<Millis>::max();

/// The part of the rules that pauses between pieces, under continuous timing.
struct Delays {
    static constexpr int kLongest = 1000;
    static constexpr int kMostShrink = 20;

    int entry = 0;  ///< ms from a lock to the next piece.
    int clear = 0;  ///< ms more if the lock cleared rows.
    int shrink = 0; ///< Per cent that each level gained takes off these and the lock delay.

    int shrunk(int length, int levelsGained) const;
    bool valid() const;
    bool operator==(const Delays &) const = default;
};

/// The part of the rules that sends garbage by the clock.
struct Flood {
    static constexpr int kShortest = 500;
    static constexpr int kLongest = 60'000;
    static constexpr int kMostRows = 8;
    static constexpr int kMostQuicken = 20;

    int every = 0;   ///< ms to the first wave; 0 for no waves.
    int rows = 1;    ///< In each wave.
    int quicken = 0; ///< Per cent that each wave takes off the wait for the next.

    /// The first wave later than `time`, or kNever.
    Millis waveAfter(Millis time) const;
    bool valid() const;
    bool operator==(const Flood &) const = default;
};

/// The part of the rules that narrows the well. Its walls are filled cells that always grow back.
struct Shaft {
    static constexpr int kNarrowest = 4;
    /// Out of reach of a kick, and low enough for garbage to rise under them.
    static constexpr int kWallHeight = kVisibleRows + 6;

    int width = kColumns;

    constexpr bool narrow() const { return width < kColumns; }
    constexpr int left() const { return (kColumns - width) / 2; }
    constexpr bool open(int x) const { return x >= left() && x < left() + width; }
    void raiseWalls(Board &board) const;
    Board withoutWalls(Board board) const;
    /// Of the stack between the walls.
    int heightOf(const Board &board) const;
    bool valid() const { return width >= kNarrowest && width <= kColumns; }
    bool operator==(const Shaft &) const = default;
};

} // namespace quadwell
