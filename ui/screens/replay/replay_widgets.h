#pragma once

#include "engine/players/replay_player.h"
#include "ui/look/look.h"

#include <QSlider>

namespace quadwell {

/// Follows and seeks a replay. Quads, T-spins and perfect clears are marked on it.
class SeekBar : public QSlider {
    Q_OBJECT

public:
    SeekBar(ReplayPlayer &player, const Look &look);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    ReplayPlayer &m_player;
    const Look &m_look;
};

/// The eight buttons, lit while the recorded player pressed them.
class KeyLights : public QWidget {
    Q_OBJECT

public:
    KeyLights(const ReplayPlayer &player, const Look &look, int height);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Look &m_look;
    ButtonSet m_lit;
};

} // namespace quadwell
