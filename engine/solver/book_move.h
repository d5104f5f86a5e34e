#pragma once

#include "engine/movegen/view.h"
#include "engine/solver/book.h"

namespace quadwell {

/// The one of `moves` that goes on with an opener which the board shows, or begins one in an empty
/// well. The pieces in view must be able to follow it. Openers are tried from `favourite` on, round
/// the book. Garbage may have risen beneath.
std::optional<Move> bookMove(const Book &book, const View &view, std::span<const Move> moves,
                             int favourite);

} // namespace quadwell
