#pragma once

#include "engine/movegen/bitboard.h"
#include "engine/movegen/move.h"
#include "engine/rules/rotation.h"

#include <vector>

/// What a person sees in a stack: holes, pits and slots.
namespace quadwell {

/// A gap one column wide is a pit from this depth, where only an I fills it cleanly.
inline constexpr int kPitDepth = 3;

std::vector<Point> cellsOf(const Bitboard &cells);
/// The empty cells that have a filled one somewhere above.
Bitboard holesOf(const Bitboard &board);
bool isHole(const Board &board, Point cell);
/// How far a column lies below the lower of its neighbours.
int depthAt(const Bitboard &board, int x);
int pitsOf(const Bitboard &board);

/// What a piece does to a stack.
struct Landing {
    Landing(const Bitboard &before, const Piece &piece);

    bool makesHole() const { return newHoles != Bitboard{}; }
    int lines() const { return std::popcount(rows); }

    Bitboard after;
    Column rows = 0;   ///< Those cleared.
    Bitboard newHoles; ///< Where they are before the rows clear.
};

struct Slot {
    Piece piece;
    int lines = 0;
};

/// The full T-spin that clears most rows; `lines` is 0 without one.
Slot bestSlotOf(const Bitboard &board, Turning turning);

} // namespace quadwell
