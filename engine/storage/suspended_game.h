#pragma once

#include "engine/formats/replay.h"
#include "engine/storage/preferences.h"

namespace quadwell {

/// The summary of an autosave: all that a list needs, without the inputs.
struct SuspendedGame {
    QUuid id;
    QString owner;  ///< A player id.
    QDateTime date; ///< Of the autosave.
    Setup setup;
    int lineCount = 0;
    Millis time = 0;

    /// A version 1 replay has no owner, and belongs to kFirstPlayer.
    static SuspendedGame fromReplay(const Replay &replay)
    {
        return {.id = replay.id,
                .owner = replay.owner.isEmpty() ? QString(kFirstPlayer) : replay.owner,
                .date = replay.date,
                .setup = replay.log.setup,
                .lineCount = replay.outcome.lines,
                .time = std::max<Millis>(0, replay.log.endTime)};
    }

    bool operator==(const SuspendedGame &) const = default;
};

} // namespace quadwell
