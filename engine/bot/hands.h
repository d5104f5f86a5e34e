#pragma once

#include "engine/movegen/key_path.h"

namespace quadwell {

/// Turns moves into keys at a steady pace, and finds the way again when gravity interferes.
class Hands {
public:
    /// What the seat's handling must be, so that a tap moves the piece one cell.
    static constexpr Handling kHandling{.dropGuard = false};

    /// A key, or none, and then a wait.
    struct Step {
        std::optional<Button> button;
        Millis wait = 0;
    };

    explicit Hands(Pace pace)
        : m_pace(pace)
    {
    }

    /// For a new piece. Returns what its move must be chosen within.
    Reach takePiece(const Game &game);
    /// The same after nextStep() has given up on the move.
    Reach reachAgain(const Game &game) const;
    /// Without a move the piece is dropped where it is.
    void aimFor(const std::optional<Move> &move);
    /// Nothing, once for each piece, if the move has gone out of reach and another is wanted.
    std::optional<Step> nextStep(const Game &game);

private:
    void findWay(const Game &game, Move move, Reach reach);

    Pace m_pace;
    std::optional<Move> m_move;
    KeyPath m_path;
    bool m_askedAgain = false;
    /// What gravity took from the wait for the first key. It is made up before the hard drop.
    Millis m_hurriedBy = 0;
};

} // namespace quadwell
