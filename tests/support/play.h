#pragma once

#include "engine/modes/game_log.h"

namespace quadwell::test {

/// Rows from top to bottom, as parseBoard() reads them.
Board boardOf(const std::vector<std::string> &rows);
/// A position with this board that deals these letters first.
Position positionOf(const std::vector<std::string> &rows, std::string_view queue);
Setup setupOf(std::string_view modeId, std::uint64_t seed = 1);

/// Seeded key mashing on every seat, until the match ends or the time is up.
GameLog mashKeys(const Setup &setup, std::uint64_t seed, Millis until);
/// The buttons to tap for a tidy placement of the falling piece, without the drop.
std::vector<Button> tidyKeys(const Game &game);
/// The first seat stacks tidily until the match ends or the time is up.
GameLog playTidily(const Setup &setup, Millis until);

} // namespace quadwell::test
