#include "engine/storage/game_journal.h"

#include "engine/io/files.h"

#include <QDir>
#include <QSet>

namespace quadwell {
namespace {

constexpr QLatin1String kEndedSuffix{".ended"};
constexpr QLatin1String kLockSuffix{".lock"};

/// Sets a damaged file aside. One that is newer, or cannot be read just now, is left as it is.
std::optional<Replay> readOrSetAside(const QString &path, QStringList &notices)
{
    const Result<QByteArray> bytes = Files::read(path, kLargestReplay);
    if (!bytes)
        return std::nullopt;
    Result<Replay> replay = decodeReplay(*bytes);
    if (const QString aside = Files::asideName(path);
        !replay && !isNewerReplay(*bytes) && QFile::rename(path, aside))
        notices.append(Files::damageNotice(path, aside));
    return std::move(replay.value);
}

} // namespace

GameJournal::GameJournal(QString folder)
    : m_folder(std::move(folder))
{
}

bool GameJournal::claim(const QUuid &id)
{
    std::unique_ptr<QLockFile> &lock = m_claims[id];
    if (lock && lock->isLocked())
        return true;
    // Where no lock can be made, as on a full disk, the game can still be played.
    lock = Files::lockAt(pathOf(id, kLockSuffix));
    if (lock->tryLock(0) || lock->error() != QLockFile::LockFailedError)
        return true;
    release(id);
    return false;
}

void GameJournal::release(const QUuid &id)
{
    m_claims.erase(id);
}

GameJournal::Found GameJournal::scan()
{
    Found found;
    const QDir directory(m_folder);
    QSet<QUuid> claimedElsewhere;
    // Claiming and releasing also deletes the lock file of a copy that has crashed.
    for (const QString &name :
         directory.entryList({'*' + kEndedSuffix, '*' + kLockSuffix}, QDir::Files)) {
        const QUuid id = QUuid::fromString(name);
        if (id.isNull() || m_claims.contains(id))
            continue;
        if (!claim(id))
            claimedElsewhere.insert(id);
        else if (!recoverEnded(id, found))
            release(id);
    }
    for (const QFileInfo &file :
         directory.entryInfoList({'*' + kReplaySuffix}, QDir::Files, QDir::Time)) {
        const QUuid id = QUuid::fromString(file.fileName());
        if (file.filePath() != pathOf(id, kReplaySuffix) || m_claims.contains(id)
            || claimedElsewhere.contains(id) || QFile::exists(pathOf(id, kEndedSuffix)))
            continue;
        if (std::optional<SuspendedGame> game = readSummary(id, file, found.notices))
            found.suspended << *std::move(game);
    }
    return found;
}

Result<PlayedGame> GameJournal::loadSuspended(const QUuid &id)
{
    if (!claim(id))
        return {.error = tr("This game is open in another Quadwell window.")};
    const QString path = pathOf(id, kReplaySuffix);
    QString error = tr("This game was finished or deleted in another Quadwell window.");
    if (QFile::exists(path) && !QFile::exists(pathOf(id, kEndedSuffix))) {
        const Result<Replay> replay = readReplay(path);
        if (replay)
            return {PlayedGame::of(*replay)};
        error = QDir::toNativeSeparators(path) + ": " + replay.error;
    }
    release(id);
    return {.error = error};
}

QString GameJournal::removeSuspended(const QUuid &id)
{
    if (!claim(id))
        return tr("This game is open in another Quadwell window.");
    // A game that has ended since it was listed is left for scan() to recover.
    if (QFile::exists(pathOf(id, kEndedSuffix)))
        release(id);
    else
        remove(id);
    return {};
}

void GameJournal::removeGamesOf(const QString &player)
{
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({'*' + kReplaySuffix}, QDir::Files)) {
        const Result<Replay> replay = readReplay(file.filePath());
        if (replay && SuspendedGame::fromReplay(*replay).owner == player)
            std::ignore = removeSuspended(replay->id);
    }
}

QString GameJournal::saveProgress(const Replay &replay) const
{
    QDir().mkpath(m_folder);
    return writeReplay(pathOf(replay.id, kReplaySuffix), replay);
}

bool GameJournal::markEnded(const Replay &replay) const
{
    QDir().mkpath(m_folder);
    const Result<QByteArray> bytes = encodeReplay(replay);
    QFile file(pathOf(replay.id, kEndedSuffix));
    if (!bytes || !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return false;
    if (file.write(*bytes) == bytes->size())
        return true;
    file.remove();
    return false;
}

void GameJournal::remove(const QUuid &id)
{
    // In this order, or a crash in between would offer an ended game again.
    Files::remove(pathOf(id, kReplaySuffix));
    Files::remove(pathOf(id, kEndedSuffix));
    m_summaryCache.remove(id);
    release(id);
}

/// Returns whether the game has a readable final log, which is then appended to `found.ended`.
bool GameJournal::recoverEnded(const QUuid &id, Found &found) const
{
    const QString endedPath = pathOf(id, kEndedSuffix);
    if (QFile::exists(endedPath) && QFileInfo(endedPath).size() == 0)
        QFile::remove(endedPath); // the program died as it was about to write it
    const std::optional<Replay> replay = readOrSetAside(endedPath, found.notices);
    if (!replay || replay->id != id)
        return false;
    found.ended.emplace_back(*replay, ScoreRow::of(*replay, replay->log.play()));
    return true;
}

/// Needs no claim, because an autosave is replaced atomically.
std::optional<SuspendedGame> GameJournal::readSummary(const QUuid &id, const QFileInfo &file,
                                                      QStringList &notices)
{
    const auto cached = m_summaryCache.constFind(id);
    if (cached != m_summaryCache.cend() && cached->modificationTime == file.lastModified()
        && cached->fileSize == file.size())
        return cached->game;
    const std::optional<Replay> replay = readOrSetAside(file.filePath(), notices);
    if (!replay || replay->id != id)
        return std::nullopt;
    SuspendedGame game = SuspendedGame::fromReplay(*replay);
    m_summaryCache.insert(id, {file.lastModified(), file.size(), game});
    return game;
}

QString GameJournal::pathOf(const QUuid &id, QLatin1String suffix) const
{
    return m_folder + '/' + id.toString(QUuid::WithoutBraces) + suffix;
}

} // namespace quadwell
