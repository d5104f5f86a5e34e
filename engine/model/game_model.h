#pragma once

#include "engine/model/clock.h"
#include "engine/modes/game_log.h"

#include <QObject>
#include <QTimer>

namespace quadwell {

/// Runs a match against a clock, logs its inputs and signals what changes. One precise timer is
/// armed for the match's next deadline, so a key acts in its own event and an idle game sleeps.
class GameModel : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Paused, Over, Watching };
    Q_ENUM(State)

    /// A timer that is later than this means a suspend or a frozen desktop: pause, don't catch up.
    static constexpr Millis kLongestStall = 1000;

    explicit GameModel(Clock clock = steadyClock(), QObject *parent = nullptr);

    void start(const Setup &setup);
    /// Goes on, paused, from the end of a log. `match` is where the log ends.
    void restore(const GameLog &log, const Match &match);
    /// Shows a match that something else drives, such as a replay.
    void watch(const Match &match, const Events &events);
    void stop();

    /// Runs the first seat of a match whose other seat is played on another computer.
    void startAhead(const Setup &setup);
    /// See Match::follow(); `events` are the other seat's. The model pauses rather than run past
    /// the horizon.
    void follow(const Match &settled, const Events &events, Millis horizon);
    void receiveAttack(const Garbage::Attack &attack);
    /// Ends such a match as both computers have it.
    void conclude(const GameLog &log, const Match &match);

    /// Releases every button and freezes the clock.
    void pause();
    void resume();
    /// Ignored unless running.
    void setButton(int seat, Button button, bool down);
    /// A press that began while the game stood still. Left and Right repeat without their delay.
    void pressCharged(int seat, Button button);
    void releaseAll();
    void resign(int seat);
    /// Does what is due by the clock. The timer calls this, and so may anyone who shows the time.
    void catchUp();

    State state() const { return m_state; }
    bool inProgress() const { return m_state == State::Running || m_state == State::Paused; }
    const Match &match() const { return m_match; }
    const GameLog &log() const { return m_log; }
    const Clock &clock() const { return m_clock; }
    const QTimer &timer() const { return m_timer; }

Q_SIGNALS:
    /// Another match has taken the place of the last one.
    void matchReplaced();
    /// In order; match() may already be further on. Receivers may call back into the model.
    void happened(const quadwell::Event &event);
    void boardChanged();
    void stateChanged(quadwell::GameModel::State state);

private:
    void replace(const GameLog &log, const Match &match, State state);
    void change(int seat, KeyChange key);
    void apply(int seat, KeyChange key);
    void releaseHeld();
    bool advance();
    void announce();
    void setState(State state);

    Clock m_clock;
    QTimer m_timer;
    Match m_match;
    GameLog m_log;
    Events m_pending;
    std::size_t m_announced = 0;
    State m_state = State::Idle;
    Millis m_clockAtZero = 0;
    Millis m_horizon = kNever;
};

} // namespace quadwell
