#pragma once

#include "engine/formats/fumen.h"
#include "engine/training/practice_history.h"

namespace quadwell {

/// The position in play, with its comment and every piece that the player knows.
FumenPage pageOf(const PracticeHistory &history);

/// The run of moves that the position in play belongs to, from the last edit to the next: a page
/// for each move, and one for where they end.
std::vector<FumenPage> lineOf(const PracticeHistory &history);

/// The text after -p in the page's comment. Empty if there is none, or if a quiz names the queue.
std::string findCommentPattern(const FumenPage &page);

/// A page to practice from. Its queue is drawn from `savedPattern` or findCommentPattern() if that
/// is valid, or else is the page's own; a page that names none gets any bag, `*p7`.
PracticeStep stepAt(const std::vector<FumenPage> &pages, std::size_t index, PieceQueue queue,
                    const std::string &savedPattern = {});

} // namespace quadwell
