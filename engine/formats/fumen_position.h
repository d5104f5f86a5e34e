#pragma once

#include "engine/formats/fumen.h"
#include "engine/rules/game.h"

/// Between a game and a fumen page. Hold and the queue travel as fumen's quiz comment,
/// "#Q=[hold](current)next".
namespace quadwell {

FumenPage fumenPageOf(const Game &game);

/// `queue` deals whatever pieces the page does not name.
Position positionAt(const std::vector<FumenPage> &pages, std::size_t index, PieceQueue queue);

/// The page's comment for people to read: without its quiz.
QString remarkOf(const FumenPage &page);

} // namespace quadwell
