#pragma once

#include "ui/shell/screen.h"

namespace quadwell {

/// The ways into what the coach has drawn from the player's own games.
class CoachCards {
    Q_DECLARE_TR_FUNCTIONS(CoachCards)

public:
    static QPushButton *habits(const Screen &screen, const QPixmap &picture);
    /// The screen loads the deck, and is built again when that changes.
    static QPushButton *puzzles(const Screen &screen, const QPixmap &picture);
    /// Opens those that are due, or says why there are none.
    static void solvePuzzles(const Screen &screen);
};

} // namespace quadwell
