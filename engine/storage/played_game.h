#pragma once

#include "engine/formats/replay.h"
#include "engine/modes/timeline.h"

namespace quadwell {

/// A replay together with what playing it gives, so that nobody has to play it again.
struct PlayedGame {
    Replay replay;
    Match match; ///< Where the log ends.
    std::vector<Timeline::Lock> locks;

    /// Plays the log, which takes a while.
    static PlayedGame of(const Replay &replay)
    {
        const Timeline timeline(replay.log);
        return {replay, timeline.playbackAt(replay.log.endTime).match(), timeline.locks()};
    }
};

} // namespace quadwell
