#pragma once

#include "engine/session/game_session.h"
#include "ui/shell/screen.h"

namespace quadwell {

/// The card that says why a match between two computers stands still, and for how long it may.
/// Unless the pause is the player's own, the board keeps the keyboard, as it comes in mid-play.
class MatchPause : public QObject {
    Q_OBJECT

public:
    /// The session must have a remote player.
    MatchPause(Screen &screen, GameSession &session);

    /// Null while the match runs or is about to.
    QLayout *build();

private:
    enum class Cause : std::uint8_t { None, Own, OtherPaused, OtherAway, Link, OtherBehind };

    bool holding() const;
    Cause cause() const;
    QString headline() const;
    QString timeLeft() const;
    void follow();
    void offerResignation();

    Screen &m_screen;
    GameSession &m_session;
    Cause m_shown = Cause::None;
    bool m_offersResume = false;
    QPointer<QLabel> m_timeLeft;
};

} // namespace quadwell
