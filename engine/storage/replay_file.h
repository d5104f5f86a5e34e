#pragma once

#include "engine/formats/replay.h"

namespace quadwell {

/// A replay that plays to its recorded outcome, and the match that it ends in.
struct VerifiedReplay {
    Replay replay;
    Match end;
};

/// The error does not name the file.
Result<Replay> readReplay(const QString &path);
/// The same for a file from elsewhere, which must pass Replay::verify() before it is played.
Result<VerifiedReplay> readVerifiedReplay(const QString &path);
/// Replaces the file whole or not at all. Returns a translated error, empty on success.
[[nodiscard]] QString writeReplay(const QString &path, const Replay &replay);

} // namespace quadwell
