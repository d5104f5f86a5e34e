#pragma once

#include "engine/modes/match.h"
#include "engine/network/sockets.h"

/// The protocol's messages; docs/network.md describes them. A released version is frozen.
namespace quadwell::network {

inline constexpr int kProtocolVersion = 2;
inline constexpr qsizetype kMaxMessageBytes = 4096; ///< Of the JSON, with its newline.
inline constexpr int kMostRounds = 99;
inline constexpr int kMostHandicap = int(Handicap::kSteps.size()) - 1;
inline constexpr Millis kLongestMatch = Millis{2} * 60 * 60 * 1000;

struct Versions {
    int protocol = kProtocolVersion;
    int rules = kRulesVersion;
    bool operator==(const Versions &) const = default;
};

/// A waiting host's datagram. Its fields are the same in every protocol version.
struct Announcement {
    Versions versions;
    std::string hostId; ///< Random; identifies a host that is received on two networks.
    std::string name;
    quint16 port = kUsualPort;
    bool operator==(const Announcement &) const = default;
};

/// The guest's first message. `versions` is encoded alike in every protocol version.
struct Hello {
    static constexpr qsizetype kSessionIdBytes = 16;

    Versions versions;
    bool resume = false;
    QByteArray sessionId;
    QByteArray share;
    bool operator==(const Hello &) const = default;
};

/// The reply to a Hello with other versions. It is encoded alike in every protocol version.
struct VersionMismatch {
    bool operator==(const VersionMismatch &) const = default;
};

/// The host's CPace share.
struct KeyShare {
    QByteArray share;
    bool operator==(const KeyShare &) const = default;
};

/// The guest's, and then the host's. Each later message of its sender is encrypted.
struct KeyConfirmation {
    QByteArray tag;
    QByteArray streamHeader;
    bool operator==(const KeyConfirmation &) const = default;
};

/// Ends a handshake. It is not authenticated.
struct Rejection {
    enum class Reason : std::uint8_t { Full, WrongCode, RateLimited, NotLocal };
    Reason reason = Reason::Full;
    int retrySeconds = 0;
    bool operator==(const Rejection &) const = default;
};

/// The first encrypted message on each connection.
struct Sync {
    qint64 nextIndex = 0; ///< Of the message that follows, counted from 0 over all connections.
    bool operator==(const Sync &) const = default;
};

struct Ack {
    qint64 receivedCount = 0;
    bool operator==(const Ack &) const = default;
};

struct Identity {
    std::string name;
    std::string id; ///< Stays the same from day to day, for the tally. Hexadecimal, or empty.
    bool operator==(const Identity &) const = default;
};

struct MatchSettings {
    std::string ruleSet{kStandardRuleSet};
    int rounds = 3;   ///< To win.
    int handicap = 0; ///< A Handicap::Step for the guest, or negated for the host.
    bool operator==(const MatchSettings &) const = default;
};

struct Ready {
    /// The number of MatchSettings and Start messages that the sender has seen.
    int revision = 0;
    bool ready = true;
    Handling handling;
    bool operator==(const Ready &) const = default;
};

struct Start {
    qint64 date = 0;   ///< Seconds since 1970.
    Handling handling; ///< The guest's, as the host has it.
    bool operator==(const Start &) const = default;
};

enum class Hold : std::uint8_t { None, Paused, Away };

/// One entry of a seat's log.
struct InputEvent {
    Millis time = 0;
    /// Without one, the next attack arrived. Its size is for the other side to work out.
    std::optional<KeyChange> key;
    bool operator==(const InputEvent &) const = default;
};

struct InputBatch {
    static constexpr qsizetype kMaxEventCount = 80;

    std::vector<InputEvent> events;
    Millis until = 0; ///< All events before this time have been sent.
    Hold pause = Hold::None;
    bool isFinal = false; ///< No further batch follows.
    bool operator==(const InputBatch &) const = default;
};

struct Disconnect {
    enum class Reason : std::uint8_t { Left, Removed };
    Reason reason = Reason::Left;
    bool operator==(const Disconnect &) const = default;
};

using Message =
    std::variant<Announcement, Hello, VersionMismatch, KeyShare, KeyConfirmation, Rejection, Sync,
                 Ack, Identity, MatchSettings, Ready, Start, InputBatch, Disconnect>;

/// One line of JSON, with its end.
QByteArray encode(Message message);
/// Nothing unless every field is there and in its range. Names come out clean.
std::optional<Message> decode(const QByteArray &line);

} // namespace quadwell::network
