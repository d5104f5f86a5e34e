#pragma once

#include "engine/players/replay_player.h"
#include "ui/shell/board_pane.h"

namespace quadwell {

class ReplayScreen : public Screen {
    Q_OBJECT

public:
    ReplayScreen(Services &services, Navigator &navigator, Replay replay, Timeline timeline);

    GameModel *model() override { return &m_model; }

protected:
    void build() override { m_pane.build(panel()); }
    void left() override { m_player.setPlaying(false); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *panel();
    QWidget *speedBox();
    QLayout *transport();
    QLayout *actionButtons();
    void changeSpeed(int steps);
    void playFromHere();
    void saveAs();

    Replay m_replay;
    GameModel m_model;
    ReplayPlayer m_player;
    BoardPane m_pane;
    Worker m_writer;
};

} // namespace quadwell
