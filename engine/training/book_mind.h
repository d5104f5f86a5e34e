#pragma once

#include "engine/bot/level.h"

namespace quadwell {

/// chooseMove(), but a bot of Style::Opener plays from the book, and takes a perfect clear in view.
std::optional<Move> chooseWithBook(const BotLevel &level, const View &view, Aim aim,
                                   std::span<const Move> moves, Random luck,
                                   const std::stop_token &stop = {});

} // namespace quadwell
