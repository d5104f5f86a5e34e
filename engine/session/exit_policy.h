#pragma once

#include <QList>

/// The one policy for every way of leaving a game.
namespace quadwell {

enum class ExitReason : std::uint8_t {
    Navigate,     ///< Home, a file, a lesson, a lobby or another player.
    NewGame,      ///< Another game replaces this one.
    Restart,      ///< The same request replaces this game.
    QuickRestart, ///< The restart key is held. The user does not want to be asked.
    Quit,         ///< The window is closed. The user can cancel.
    Terminate,    ///< A signal, a logout or the session's destruction. The user cannot be asked.
};

/// What an exit would interrupt.
enum class ProgressKind : std::uint8_t {
    None,          ///< The game has ended, is not stored, or is an unedited board.
    EditableBoard, ///< Can be suspended, and its restart can be undone.
    Attempt,   ///< Can be suspended. A new game that one player retries, alone or against the bot.
    LocalGame, ///< Can be suspended. Any other: continued, endless, or with another opponent.
    NetworkMatch, ///< Cannot be suspended.
};

enum class ExitAction : std::uint8_t {
    None,    ///< The session stays as it is.
    Suspend, ///< Saves the game for Continue.
    Discard, ///< Deletes the game. It has no result.
    Resign,  ///< Records a loss, and tells the peer.
};

struct ExitPlan {
    /// Never empty. It has exactly one element unless `needsConfirmation`.
    QList<ExitAction> actions;
    /// The user chooses one of `actions`, or cancels the exit.
    bool needsConfirmation = false;

    bool operator==(const ExitPlan &) const = default;
};

/// Without confirmation, only QuickRestart discards progress, and only Terminate resigns.
ExitPlan planExit(ProgressKind progress, ExitReason reason);

} // namespace quadwell
