#include "engine/network/messages.h"

#include "engine/formats/json_fields.h"
#include "engine/formats/valid_values.h"
#include "engine/modes/game_log.h"
#include "engine/network/cpace.h"

#include <QJsonDocument>

namespace quadwell::network {
namespace {

constexpr qint64 kLargestCount = 1'000'000'000;
constexpr qint64 kLatestDate = 4'102'444'800; // 2100

/// In the order of Message.
constexpr std::array<std::string_view, std::variant_size_v<Message>> kTypes{
    "quadwell", "hello",    "refusal", "key-share", "key-confirmation", "rejection", "sync", "ack",
    "identity", "settings", "ready",   "start",     "inputs",           "disconnect"};

constexpr auto kRejectionReasons = std::to_array<Spelling<Rejection::Reason>>({
    {Rejection::Reason::Full, "full"},
    {Rejection::Reason::WrongCode, "wrong-code"},
    {Rejection::Reason::RateLimited, "rate-limited"},
    {Rejection::Reason::NotLocal, "not-local"},
});
constexpr auto kDisconnectReasons = std::to_array<Spelling<Disconnect::Reason>>(
    {{Disconnect::Reason::Left, "left"}, {Disconnect::Reason::Removed, "removed"}});
constexpr auto kPauseStates = std::to_array<Spelling<Hold>>(
    {{Hold::None, "none"}, {Hold::Paused, "paused"}, {Hold::Away, "away"}});
constexpr auto kInputActions = std::to_array<Spelling<std::optional<KeyChange>>>({
    {std::nullopt, "garbage"},
    {KeyChange{Button::Resign}, "resign"},
    {KeyChange{Button::Left, true, true}, "*left"},
    {KeyChange{Button::Right, true, true}, "*right"},
    {KeyChange{Button::Left}, "+left"},
    {KeyChange{Button::Left, false}, "-left"},
    {KeyChange{Button::Right}, "+right"},
    {KeyChange{Button::Right, false}, "-right"},
    {KeyChange{Button::SoftDrop}, "+soft-drop"},
    {KeyChange{Button::SoftDrop, false}, "-soft-drop"},
    {KeyChange{Button::HardDrop}, "+hard-drop"},
    {KeyChange{Button::HardDrop, false}, "-hard-drop"},
    {KeyChange{Button::Clockwise}, "+cw"},
    {KeyChange{Button::Clockwise, false}, "-cw"},
    {KeyChange{Button::Anticlockwise}, "+ccw"},
    {KeyChange{Button::Anticlockwise, false}, "-ccw"},
    {KeyChange{Button::HalfTurn}, "+180"},
    {KeyChange{Button::HalfTurn, false}, "-180"},
    {KeyChange{Button::Hold}, "+hold"},
    {KeyChange{Button::Hold, false}, "-hold"},
});

void transferId(JsonFields &io, const char *key, std::string &value, std::size_t minLength)
{
    constexpr std::size_t maxLength = 64;
    io.text(key, value);
    io.require(key, value.size() >= minLength && value.size() <= maxLength
                        && value.find_first_not_of("0123456789abcdef") == std::string::npos);
}

/// Exactly `size` bytes, in lower-case hexadecimal.
void transferBytes(JsonFields &io, const char *key, QByteArray &bytes, qsizetype size)
{
    std::string hex = bytes.toHex().toStdString();
    io.text(key, hex);
    bytes = QByteArray::fromHex(QByteArray::fromStdString(hex));
    io.require(key, bytes.size() == size && bytes.toHex().toStdString() == hex);
}

void transferName(JsonFields &io, std::string &name)
{
    io.text("name", name);
    name = cleanName(QString::fromStdString(name)).toStdString();
}

void transfer(JsonFields &io, Versions &versions)
{
    io.number("protocol", versions.protocol, 1, kLargestCount);
    io.number("rules", versions.rules, 1, kLargestCount);
}

void transfer(JsonFields &io, Handling &handling)
{
    io.group("handling", [&](JsonFields &fields) {
        fields.number("das", handling.das, 0, Handling::kMaxDas);
        fields.number("arr", handling.arr, 0, Handling::kMaxArr);
        fields.number("soft-drop", handling.softDropFactor, 0, Handling::kMaxSoftDropFactor);
        fields.number("das-cut", handling.dasCut, 0, Handling::kMaxDasCut);
        fields.flag("drop-guard", handling.dropGuard);
        fields.flag("initial-actions", handling.initialActions);
        fields.flag("cancel-das", handling.cancelDas);
    });
}

void transfer(JsonFields &io, Announcement &message)
{
    transfer(io, message.versions);
    transferId(io, "room", message.hostId, 1);
    transferName(io, message.name);
    io.number("port", message.port, 1, std::numeric_limits<quint16>::max());
}

void transfer(JsonFields &io, Hello &message)
{
    transfer(io, message.versions);
    if (io.reading() && message.versions.protocol != kProtocolVersion)
        return; // the other fields depend on the protocol version
    io.flag("resume", message.resume);
    transferBytes(io, "session-id", message.sessionId, Hello::kSessionIdBytes);
    transferBytes(io, "share", message.share, ristretto255::kPointBytes);
}

void transfer(JsonFields &io, VersionMismatch & /*message*/)
{
    // Constant fields, without which a protocol 1 guest would not show its update message.
    std::string reason = "version";
    int seconds = 0;
    io.text("why", reason);
    io.require("why", reason == "version");
    io.number("seconds", seconds, 0, 0);
}

void transfer(JsonFields &io, KeyShare &message)
{
    transferBytes(io, "share", message.share, ristretto255::kPointBytes);
}

void transfer(JsonFields &io, KeyConfirmation &message)
{
    transferBytes(io, "tag", message.tag, CPace::kTagBytes);
    transferBytes(io, "stream-header", message.streamHeader, kStreamHeaderBytes);
}

void transfer(JsonFields &io, Rejection &message)
{
    io.word("reason", message.reason, kRejectionReasons);
    io.number("retry-seconds", message.retrySeconds, 0, kLargestCount);
}

void transfer(JsonFields &io, Sync &message)
{
    io.number("next-index", message.nextIndex, 0, kLargestCount);
}

void transfer(JsonFields &io, Ack &message)
{
    io.number("received-count", message.receivedCount, 0, kLargestCount);
}

void transfer(JsonFields &io, Identity &message)
{
    transferName(io, message.name);
    transferId(io, "id", message.id, 0);
}

void transfer(JsonFields &io, MatchSettings &message)
{
    io.text("rule-set", message.ruleSet);
    io.require("rule-set", findRuleSet(message.ruleSet) != nullptr);
    io.number("rounds", message.rounds, 1, kMostRounds);
    io.number("handicap", message.handicap, -kMostHandicap, kMostHandicap);
}

void transfer(JsonFields &io, Ready &message)
{
    io.number("revision", message.revision, 0, kLargestCount);
    io.flag("ready", message.ready);
    transfer(io, message.handling);
}

void transfer(JsonFields &io, Start &message)
{
    io.number("date", message.date, 0, kLatestDate);
    transfer(io, message.handling);
}

void transfer(JsonFields &io, InputBatch &message)
{
    io.list("events", message.events, 0, InputBatch::kMaxEventCount,
            [](JsonFields &fields, InputEvent &event) {
                fields.number("time", event.time, -kCountdown, kLongestLog);
                fields.word("action", event.key, kInputActions);
            });
    io.number("until", message.until, -kCountdown, kLongestLog);
    io.word("pause", message.pause, kPauseStates);
    io.flag("final", message.isFinal);
}

void transfer(JsonFields &io, Disconnect &message)
{
    io.word("reason", message.reason, kDisconnectReasons);
}

template <std::size_t Index = 0>
std::optional<Message> blankOfType(std::string_view type)
{
    if constexpr (Index == kTypes.size())
        return std::nullopt;
    else
        return type == kTypes[Index] ? Message(std::in_place_index<Index>)
                                     : blankOfType<Index + 1>(type);
}

} // namespace

QByteArray encode(Message message)
{
    ReplayFault fault;
    JsonFields io = JsonFields::forWriting(fault);
    std::string type(kTypes[message.index()]);
    io.text("type", type);
    std::visit([&](auto &what) { transfer(io, what); }, message);
    return QJsonDocument(io.map()).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Message> decode(const QByteArray &line)
{
    if (line.size() > kMaxMessageBytes)
        return std::nullopt;
    ReplayFault fault;
    JsonFields io = JsonFields::forReading(QJsonDocument::fromJson(line).object(), fault);
    std::string type;
    io.text("type", type);
    std::optional<Message> message = blankOfType(type);
    if (message)
        std::visit([&](auto &what) { transfer(io, what); }, *message);
    return fault ? std::nullopt : message;
}

} // namespace quadwell::network
