#include "engine/storage/replay_file.h"

#include "engine/io/files.h"

namespace quadwell {

Result<Replay> readReplay(const QString &path)
{
    const Result<QByteArray> bytes = Files::read(path, kLargestReplay);
    return bytes ? decodeReplay(*bytes) : Result<Replay>{.error = bytes.error};
}

Result<VerifiedReplay> readVerifiedReplay(const QString &path)
{
    const Result<Replay> replay = readReplay(path);
    if (!replay)
        return {.error = replay.error};
    const Result<Match> end = replay->verify();
    if (!end)
        return {.error = end.error};
    return {VerifiedReplay{*replay, *end}};
}

QString writeReplay(const QString &path, const Replay &replay)
{
    const Result<QByteArray> bytes = encodeReplay(replay);
    return bytes ? Files::write(path, *bytes) : Files::saveError(path, bytes.error);
}

} // namespace quadwell
