#pragma once

#include "engine/bot/weights.h"
#include "engine/movegen/view.h"

#include <span>

namespace quadwell {

/// What a bot likes to do in a match.
enum class Style : std::uint8_t {
    AllRound, ///< Whatever wins.
    Gentle,   ///< Clears a line at a time, and so sends nothing.
    Plain,    ///< Stacks flat and clears what it can.
    Quads,    ///< Keeps a well at the wall.
    Digger,   ///< Stays low, and clears garbage before all else.
    Combo,    ///< Builds a tower beside a wide well, and clears it piece after piece.
    Spins,    ///< T-spins.
    Opener,   ///< Starts from the book, and hunts for perfect clears.
};

/// A choice as a style sees it: a search of this view, among these moves, by these weights.
struct Framing {
    View view;
    std::vector<Move> moves;
    Weights weights;
};

Framing framingOf(Style style, const View &view, Aim aim, std::span<const Move> moves);
int garbageRowsOf(const Board &board);

} // namespace quadwell
