#pragma once

#include "engine/model/game_model.h"
#include "engine/modes/timeline.h"

namespace quadwell {

/// Shows a recorded game in a model, at any speed and from any moment.
class ReplayPlayer : public QObject {
    Q_OBJECT

public:
    ReplayPlayer(GameModel &model, Timeline timeline, QObject *parent = nullptr);

    const Timeline &timeline() const { return m_timeline; }
    /// A replay leaves out the countdown.
    Millis startTime() const;
    Millis endTime() const { return std::max(startTime(), m_timeline.log().endTime); }
    Millis time() const { return m_quarterMillis / 4; }
    bool playing() const { return m_timer.isActive(); }
    /// In quarters: 4 is real time.
    int speed() const { return m_speed; }
    /// The first seat's buttons that are down, or were pressed a moment ago.
    ButtonSet keysShown() const;

    /// At the end, playing starts over.
    void setPlaying(bool playing);
    void setSpeed(int quarters) { m_speed = quarters; }
    void seek(Millis time);
    /// Pauses at the next lock, or with a negative direction at the one before.
    void stepPiece(int direction);
    /// Plays on by the model's clock. The timer calls this.
    void catchUp();

Q_SIGNALS:
    void moved();
    void playingChanged();

private:
    GameModel &m_model;
    Timeline m_timeline;
    Playback m_playback;
    QTimer m_timer;
    Millis m_quarterMillis = 0;
    Millis m_lastTick = 0;
    int m_speed = 4;
};

} // namespace quadwell
