#pragma once

#include "engine/model/game_model.h"
#include "engine/rules/finesse.h"

namespace quadwell {

/// Presses keys in a model, slowly enough to be followed.
class Demonstration : public QObject {
    Q_OBJECT

public:
    Demonstration(GameModel &model, QObject *parent);

    /// The model starts again, with the setup's own handling.
    void start(const Setup &setup, std::vector<FinesseKey> keys);
    void stop() { m_timer.stop(); }
    bool running() const { return m_timer.isActive(); }
    bool keysLeft() const { return m_next < m_keys.size(); }
    /// Its timer calls this. Nothing happens while the game is paused.
    void step();

Q_SIGNALS:
    void pressed(quadwell::Button button);
    void finished();

private:
    GameModel &m_model;
    std::vector<FinesseKey> m_keys;
    std::size_t m_next = 0;
    QTimer m_timer;
};

} // namespace quadwell
