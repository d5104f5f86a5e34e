#pragma once

#include "engine/session/game_session.h"
#include "ui/input/game_controls.h"
#include "ui/shell/board_pane.h"

namespace quadwell {

/// The part of a screen in which the player's keys steer a session: its board, its controls, its
/// pause button and its pause card.
class LiveBoard : public QObject {
    Q_OBJECT

public:
    LiveBoard(Screen &screen, std::shared_ptr<GameSession> session);

    /// As BoardPane::build(), with the pause card if there is no other and the game is paused.
    void build(QLayout *panel, QLayout *card = nullptr, int cardWidth = BoardPane::kCardWidth);

    GameSession &session() const { return *m_session; }
    GameModel &model() const { return m_session->model(); }
    const Game &game() const { return model().match().game(); }
    const BoardPane &pane() const { return m_pane; }
    BoardView &board() const { return m_pane.board(); }
    GameControls &controls() const { return *m_controls; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void warnOfHold();
    void seatPeople();
    QLayout *pauseCard();
    QWidget *pauseButton();

    Screen &m_screen;
    std::shared_ptr<GameSession> m_session;
    BoardPane m_pane;
    GameControls *m_controls;
};

} // namespace quadwell
