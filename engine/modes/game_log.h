#pragma once

#include "engine/modes/match.h"

namespace quadwell {

/// No log may span more game time than this.
inline constexpr Millis kLongestLog = Millis{48} * 60 * 60 * 1000;

/// A game is its log: this is the replay, the autosave, the proof of a score and the coach's input.
struct GameLog {
    Setup setup;
    std::vector<Input> inputs; ///< In order of time, between setup.startTime and endTime.
    Millis endTime = 0;

    /// The match as it stood at endTime.
    Match play() const;
    /// The same match from the other seat. Only for two seats that do not trade garbage.
    void swapSeats();
    /// A log without a past that goes on from where a one-seat match stands.
    static GameLog snapshotOf(const Match &match);

    bool operator==(const GameLog &) const = default;
};

/// Plays a log forward. The log must outlive it.
class Playback {
public:
    explicit Playback(const GameLog &log);

    /// Does everything up to and including `time`, but not past the log's end.
    void advanceTo(Millis time, Events &events);
    /// Does the next single thing, a deadline or an input. False at the end of the log.
    bool step(Events &events);
    /// When that will be; kNever if only waiting is left.
    Millis nextStepTime() const;
    const Match &match() const { return m_match; }

private:
    const GameLog *m_log;
    Match m_match;
    std::size_t m_nextInput = 0;
};

} // namespace quadwell
