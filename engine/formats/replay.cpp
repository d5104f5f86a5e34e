#include "engine/formats/replay.h"

#include "engine/formats/replay_versions.h"
#include "engine/formats/valid_values.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QtEndian>

namespace quadwell {

namespace {

// The frame around the body is the same in every version.
constexpr QByteArrayView kMagic = "QWREPLAY";
constexpr qsizetype kFormatVersionAt = 8;
constexpr qsizetype kRulesVersionAt = 9;
constexpr qsizetype kBodySizeAt = 10;
constexpr qsizetype kHeaderSize = 14;
constexpr qsizetype kChecksumSize = 8;

struct ReplayText {
    Q_DECLARE_TR_FUNCTIONS(ReplayText)
};

QByteArray sealOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(kChecksumSize);
}

QString describe(const ReplayFault &fault)
{
    if (fault.newer)
        return ReplayText::tr("This replay needs a newer version of Quadwell.");
    if (fault.badField != nullptr)
        return ReplayText::tr("The replay holds an impossible value (%1).").arg(fault.badField);
    return ReplayText::tr("The replay is longer than 48 hours or %L1 inputs.").arg(kMostInputs);
}

/// Empty if the header and the checksum are right.
QString frameError(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return ReplayText::tr("The file is empty.");
    if (!kMagic.startsWith(bytes.left(kMagic.size())))
        return ReplayText::tr("This is not a Quadwell replay.");
    const auto byteAt = [&](qsizetype at) { return at < bytes.size() ? quint8(bytes[at]) : 0; };
    if (byteAt(kFormatVersionAt) > kReplayVersion || byteAt(kRulesVersionAt) > kRulesVersion)
        return describe({.newer = true});
    const qint64 bodySize =
        bytes.size() < kHeaderSize ? 0 : qFromLittleEndian<quint32>(bytes.data() + kBodySizeAt);
    const qint64 checked = kHeaderSize + bodySize;
    if (bytes.size() < checked + kChecksumSize)
        return ReplayText::tr("The replay is cut short.");
    if (bytes.mid(checked) != sealOf(QByteArrayView(bytes).first(checked)))
        return ReplayText::tr("The replay is damaged or was altered: its checksum is wrong.");
    return {};
}

ReplayFault decodeBody(const QByteArray &bytes, Replay &replay)
{
    const QByteArrayView body = QByteArrayView(bytes).sliced(kHeaderSize).chopped(kChecksumSize);
    const int format = quint8(bytes[kFormatVersionAt]);
    const int rules = quint8(bytes[kRulesVersionAt]);
    const bool knownVersions = (format == 1 && rules == 1) || (format == 2 && rules >= 2);
    if (!knownVersions)
        return {.badField = "version"};
    ReplayFault fault = (format == 1 ? replay_v1::decode : replay_v2::decode)(body, replay);
    if (!fault && rules <= 2)
        replay.log.setup.rules.restoreVersion2LevelUp();
    return fault;
}

} // namespace

Outcome Outcome::of(const Match &match, int checksumVersion)
{
    const Game &game = match.game();
    return {match.status(),
            game.tally().score,
            game.tally().lines,
            game.level(),
            game.tally().pieces,
            checksumVersion == 1 ? replay_v1::checksumOf(match) : replay_v2::checksumOf(match),
            checksumVersion};
}

Replay Replay::of(GameLog log, const Match &match)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {.id = QUuid::createUuid(),
            .date = now.addMSecs(-now.time().msec()),
            .log = std::move(log),
            .outcome = Outcome::of(match)};
}

void Replay::setPlayer(const QString &name)
{
    log.setup.seats.front().name = cleanName(name).toStdString();
}

Result<Match> Replay::verify() const
{
    const Match match = log.play();
    if (Outcome::of(match, outcome.checksumVersion) != outcome || match.time() != log.endTime)
        return {.error = ReplayText::tr("The replay does not play to its recorded result.")};
    return {match};
}

Result<QByteArray> encodeReplay(const Replay &replay)
{
    QByteArray body;
    ReplayFault fault = replay_v2::encode(replay, body);
    fault.require("size", kHeaderSize + body.size() + kChecksumSize <= kLargestReplay);
    if (fault)
        return {.error = describe(fault)};
    QByteArray bytes = kMagic.toByteArray();
    bytes.resize(kHeaderSize);
    bytes[kFormatVersionAt] = kReplayVersion;
    bytes[kRulesVersionAt] = kRulesVersion;
    qToLittleEndian(static_cast<quint32>(body.size()), bytes.data() + kBodySizeAt);
    bytes += body;
    return {bytes + sealOf(bytes)};
}

Result<Replay> decodeReplay(const QByteArray &bytes)
{
    if (QString error = frameError(bytes); !error.isEmpty())
        return {.error = std::move(error)};
    Replay replay;
    if (const ReplayFault fault = decodeBody(bytes, replay))
        return {.error = describe(fault)};
    return {std::move(replay)};
}

bool isNewerReplay(const QByteArray &bytes)
{
    return decodeReplay(bytes).error == describe({.newer = true});
}

} // namespace quadwell
