#pragma once

#include "engine/import/recording.h"
#include "engine/io/result.h"

namespace quadwell {

inline constexpr qint64 kLargestImport = qint64{32} << 20; ///< Bytes.
inline constexpr int kMostImportedRounds = 200;
inline constexpr int kMostImportedFrames = 30 * 60 * 60; ///< Of one round: half an hour.

/// Reads a .ttrm or a .ttr. Every value is bounded, so the recordings are safe to play. Fails only
/// if nothing in the file can be used; a round that cannot be has its own error.
Result<RecordedMatch> readTtr(const QByteArray &bytes);

} // namespace quadwell
