#pragma once

#include "engine/modes/game_log.h"

namespace quadwell {

/// A log played once through, for seeking and for charts.
class Timeline {
public:
    /// One lock by the first seat.
    struct Lock {
        Millis time = 0;
        int height = 0; ///< Of the stack afterwards.
        int lines = 0;  ///< In all, so far.
        Clear clear;
        int digRows = 0; ///< Cleared in all, so far.
    };

    /// A mark on the way to the goal, and when it was passed.
    struct Split {
        int mark = 0; ///< Lines, or rows in a game of digging.
        Millis time = 0;

        bool operator==(const Split &) const = default;
    };

    explicit Timeline(GameLog log);

    const GameLog &log() const { return *m_log; }
    const std::vector<Lock> &locks() const { return m_locks; }
    /// Valid for as long as this timeline or a copy of it lives.
    Playback playbackAt(Millis time) const;
    /// When the first seat had cleared this many lines; nothing if it never did.
    std::optional<Millis> timeOfLine(int lines) const;
    /// The same for rows dug out.
    std::optional<Millis> timeOfDigRow(int rows) const;
    /// Every tenth line and the goal, as far as the game got. A short dig has every fifth row.
    std::vector<Split> splits() const { return splitsOf(m_locks, m_log->setup.rules.goal); }
    static std::vector<Split> splitsOf(const std::vector<Lock> &locks, const Goal &goal);

private:
    std::shared_ptr<const GameLog> m_log;
    std::vector<Playback> m_keyframes;
    std::vector<Lock> m_locks;
};

} // namespace quadwell
