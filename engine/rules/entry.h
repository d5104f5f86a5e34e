#pragma once

#include "engine/rules/board.h"

namespace quadwell {

/// A piece that appears above the drawn rows is on the point of falling into them.
inline bool isAboutToEnter(const Board &board, const Piece &entry)
{
    return entry.y > kVisibleRows && !board.grounded(entry);
}

/// Where nothing falls, such a piece is let down at once.
inline Piece weightlessEntry(const Board &board, const Piece &entry)
{
    return isAboutToEnter(board, entry) ? entry.moved(0, -1) : entry;
}

} // namespace quadwell
