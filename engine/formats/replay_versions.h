#pragma once

#include "engine/formats/replay.h"

namespace quadwell {

class JsonFields;

/// Why the body of a replay file cannot be read or written, if it cannot.
struct ReplayFault {
    const char *badField = nullptr; ///< The first one that is out of range or missing.
    bool tooLong = false;
    bool newer = false; ///< It holds something that changes the game and is not known here.

    /// A translated sentence about the first fault that JsonFields met: its path, value and range.
    QString detail;

    explicit operator bool() const { return badField != nullptr || tooLong || newer; }
    void require(const char *field, bool holds)
    {
        if (!holds && badField == nullptr)
            badField = field;
    }
};

/// A released version is frozen. Each has its own reader, numbers and checksum of the result, and
/// shares no enum order with the live types.
namespace replay_v1 {
ReplayFault decode(QByteArrayView body, Replay &replay);
std::uint64_t checksumOf(const Match &match);
} // namespace replay_v1

namespace replay_v2 {
ReplayFault decode(QByteArrayView body, Replay &replay);
ReplayFault encode(const Replay &replay, QByteArray &body);
/// The fields "rules" and "ranking", which a game file spells as a replay does.
void transferGame(JsonFields &io, Rules &rules, Ranking &ranking);
std::uint64_t checksumOf(const Match &match);
} // namespace replay_v2

} // namespace quadwell
