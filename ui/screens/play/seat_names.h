#pragma once

#include "engine/session/game_session.h"
#include "ui/shell/services.h"

namespace quadwell {

/// What the people and bots in a session's seats are called, and their colours.
struct SeatNames {
    Services &services;
    const GameSession &session;

    QString title(int seat) const;
    /// Two seats never have the same. Invalid for a bot that plays alone.
    QColor colour(int seat) const;
};

} // namespace quadwell
