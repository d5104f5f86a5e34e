#pragma once

#include "engine/network/messages.h"

namespace quadwell::network {

/// Decides when this computer's game may run, so that the two stay together and neither player can
/// hold up the match for ever.
class Pacing {
public:
    enum class State : std::uint8_t {
        Running,
        Held,     ///< By one player or both.
        Waiting,  ///< For the link, or for a computer that has fallen behind.
        Counting, ///< About to run again.
    };

    static constexpr Millis kPauseTime = 90'000; ///< For each player in a match.
    static constexpr Millis kLeastPauseCost = 10'000;
    static constexpr Millis kWaitingTime = 180'000; ///< For a match.
    static constexpr Millis kLongestSilence = 800;
    static constexpr Millis kLongestLead = 1300;
    static constexpr Millis kBeat = 500;
    static constexpr int kBeats = 3;

    struct Reading {
        Millis elapsed = 0; ///< Since the last one.
        Millis silence = 0;
        Millis lead = 0;      ///< Of this game's clock over the other's, as last heard.
        bool stopped = false; ///< This game is not running.
    };

    /// False if the player has no pause left. The other's is always taken, and charged for.
    bool setHold(int seat, Hold hold);
    void update(const Reading &reading);

    State state() const { return m_state; }
    Hold hold(int seat) const { return m_pauses[seat].hold; }
    Millis pauseLeft(int seat) const;
    /// The number to show; 0 unless counting.
    int count() const;
    /// The other side has used up all patience.
    bool stalled() const;

private:
    struct Pauses {
        Hold hold = Hold::None;
        Millis spent = 0; ///< On those that are over.
        Millis length = 0;
    };

    std::array<Pauses, 2> m_pauses;
    State m_state = State::Running;
    Millis m_waited = 0;
    Millis m_countLeft = 0;
};

/// How far behind this game the other is shown: as little as lets it move evenly, though its news
/// comes in bursts.
class Playout {
public:
    /// The time to show, when this game is at `now` and the other is known up to `known`.
    Millis next(Millis now, Millis known, Millis elapsed);

private:
    double m_lag = 0;
};

} // namespace quadwell::network
