#pragma once

#include "engine/formats/fumen.h"

/// A fumen page as solution-finder reads it.
namespace quadwell {

/// solution-finder's options in a page's comment, such as "4 -p I,*p4 -H avoid".
struct FinderOptions {
    std::optional<QString> pattern; ///< From -p or --patterns; not yet validated.
    std::optional<int> lineCount;   ///< From -c, --clear-line or a leading number.
    std::optional<bool> hold;       ///< From -H or --hold.

    /// Other options and other words are ignored.
    static FinderOptions parse(const QString &comment);
};

/// The page's piece if it rests on the board. A piece in the air is the one in play.
std::optional<Piece> findLockedPiece(const FumenPage &page);
/// The page's board with findLockedPiece() placed. Full rows are not cleared.
Board mergeLockedPiece(const FumenPage &page);

} // namespace quadwell
