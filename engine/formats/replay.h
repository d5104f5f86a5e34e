#pragma once

#include "engine/io/result.h"
#include "engine/modes/game_log.h"

#include <QDateTime>
#include <QUuid>

namespace quadwell {

inline constexpr qint64 kLargestReplay = qint64{16} << 20; ///< Bytes.
inline constexpr std::size_t kMostInputs = 4'000'000;
inline constexpr QLatin1String kReplaySuffix{".qwreplay"};
/// The version that is written. Every earlier one is read.
inline constexpr int kReplayVersion = 2;

/// How a match stood at the end of its log. The figures are the first seat's.
struct Outcome {
    Status status = Status::Playing; ///< With two seats, Finished is a win.
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    std::uint64_t checksum = 0;           ///< Of every seat's position.
    int checksumVersion = kReplayVersion; ///< The format whose routine made it.

    static Outcome of(const Match &match, int checksumVersion = kReplayVersion);
    bool operator==(const Outcome &) const = default;
};

/// What a .qwreplay file holds; docs/files.md gives the format.
struct Replay {
    QUuid id;       ///< Also that of its score row.
    QDateTime date; ///< When it ended or was left, to the second.
    bool resumed = false;
    GameLog log;
    Outcome outcome;
    QString owner;       ///< The id of the player, where it was played. Empty in version 1.
    QString secondOwner; ///< The player id of the second seat in a local two-player match.
    bool expired =
        false; ///< A daily challenge that was played after its date, so it does not count.

    /// With a new id, dated now. `match` is where the log ends.
    static Replay of(GameLog log, const Match &match);
    /// The first seat's name.
    QString player() const { return QString::fromStdString(log.setup.seats.front().name); }
    void setPlayer(const QString &name);
    /// Plays the log, and fails unless it ends in the recorded outcome.
    Result<Match> verify() const;

    bool operator==(const Replay &) const = default;
};

/// Fails, naming the value, rather than write what decodeReplay() would refuse.
Result<QByteArray> encodeReplay(const Replay &replay);
/// Every value is checked, so the log is safe to play. This does not play it.
Result<Replay> decodeReplay(const QByteArray &bytes);
/// Whether the file is sound as far as can be told, but needs a later version of the game.
bool isNewerReplay(const QByteArray &bytes);

} // namespace quadwell
