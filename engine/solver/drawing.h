#pragma once

#include "engine/solver/route.h"

namespace quadwell {

// A drawing is a board that shows a setup. Its grey cells stand already, and its coloured ones are
// the pieces to place. Full rows have not cleared yet, so they may divide a piece.

inline constexpr int kMostFills = 2000;

enum class Fill : std::uint8_t {
    AsDrawn,
    Any,    ///< The same outline from the same pieces.
    OneBag, ///< The same outline from any pieces that differ, whatever the colours.
};

enum class DrawingError : std::uint8_t {
    NoPieces,
    TooHigh,       ///< Above kVisibleRows.
    TooManyPieces, ///< More than kMostOrdered.
    NotPieces,     ///< Some cells of a colour are not that piece's shape.
    TooManyFills,  ///< More than kMostFills, or too long a search for them.
};

using Routes = std::vector<Route>;

PieceType mirrorOf(PieceType type);
Board mirrorOf(const Board &board);
/// After the others, and in their order.
void addMirrors(Routes &routes);
/// The drawing without its pieces.
Board greyOf(const Board &drawing);
/// The board with every filled cell as Tile::Garbage.
Board convertToGarbage(const Board &board);
/// What is left, in grey, once the pieces are placed and full rows have cleared.
Board remainderOf(Board drawing);

/// A route for each way to fill the drawing. Those as drawn come first.
std::variant<Routes, DrawingError> fillsOf(const Board &drawing, Fill fill);

/// Every route through the drawings, in any fill, and mirrored too if they start from an empty
/// well. A drawing follows each earlier one whose remainder is its grey cells; those with the first
/// one's grey cells are other ways to begin. A T that can clear rows by a spin is a pay-off.
std::variant<Routes, DrawingError> routesThrough(const std::vector<Board> &drawings);

} // namespace quadwell
