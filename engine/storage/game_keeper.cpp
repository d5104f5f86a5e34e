#include "engine/storage/game_keeper.h"

#include "engine/storage/game_journal.h"

namespace quadwell {
namespace {

constexpr int kRetryInterval = 5000; // ms

} // namespace

GameKeeper::GameKeeper(Storage &storage, QObject *parent)
    : QObject(parent)
    , m_storage(storage)
    , m_journal(std::make_unique<GameJournal>(storage.folders().unfinished()))
{
    m_retryTimer.setInterval(kRetryInterval);
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &GameKeeper::retry);
    connect(&storage.leaderboard(), &Leaderboard::changed, this, &GameKeeper::settle);
    connect(&storage.leaderboard(), &Leaderboard::saved, this, &GameKeeper::settle);
    connect(&storage.household(), &Household::switched, this, &GameKeeper::suspendedChanged);
    connect(&storage.household(), &Household::removed, this, [this](const QString &player) {
        for (const SuspendedGame &game : std::as_const(m_suspended)) {
            if (game.owner == player)
                m_progress.remove(game.id);
        }
        m_worker.run([this, player] { m_journal->removeGamesOf(player); });
        scan();
    });
    scan();
}

GameKeeper::~GameKeeper()
{
    // Whoever listens may be half destroyed by now.
    blockSignals(true);

    const QSignalBlocker storage(m_storage);
    const QSignalBlocker leaderboard(m_storage.leaderboard());
    flush();
}

void GameKeeper::begin(const QUuid &id)
{
    m_playing.insert(id);
    m_worker.run([this, id] { m_journal->claim(id); });
}

void GameKeeper::autosave(const Replay &replay)
{
    saveProgress(std::make_shared<const Replay>(replay));
}

void GameKeeper::setAside(const Replay &replay)
{
    m_playing.remove(replay.id);
    autosave(replay);
    setSuspended(QList{SuspendedGame::fromReplay(replay)} + m_suspended);
    scan();
}

void GameKeeper::discard(const QUuid &id)
{
    m_playing.remove(id);
    remove(id);
    scan();
}

void GameKeeper::finish(const Replay &replay, const ScoreRow &row)
{
    m_playing.remove(replay.id);
    m_progress.remove(replay.id);
    m_ended.insert(replay.id, {.replay = replay, .inJournal = m_journal->markEnded(replay)});
    saveReplay(replay.id);
    m_storage.leaderboard().add(row);
    scan();
    Q_EMIT finished(replay);
}

QList<SuspendedGame> GameKeeper::suspendedGames() const
{
    QList<SuspendedGame> games = m_suspended;
    games.removeIf([playerId = m_storage.household().current().id](const SuspendedGame &game) {
        return game.owner != playerId;
    });
    return games;
}

qsizetype GameKeeper::countSuspendedGames(const QString &playerId) const
{
    return std::ranges::count(m_suspended, playerId, &SuspendedGame::owner);
}

void GameKeeper::takeSuspended(const QUuid &id,
                               const std::function<void(const PlayedGame &)> &onLoaded)
{
    if (m_loading || m_playing.contains(id))
        return;
    m_loading = true;
    m_playing.insert(id);
    m_worker.run(
        [this, id, unsaved = m_progress.value(id)] {
            // A save that is pending or has failed is newer than the file.
            if (unsaved && m_journal->claim(id))
                return Result<PlayedGame>{PlayedGame::of(*unsaved)};
            return m_journal->loadSuspended(id);
        },
        [this, id, onLoaded](const Result<PlayedGame> &game) {
            m_loading = false;
            unlistSuspended(id);
            if (game) {
                onLoaded(*game);
                return;
            }
            m_playing.remove(id);
            Q_EMIT m_storage.notice(game.error);
        });
}

void GameKeeper::discardSuspended(const QUuid &id)
{
    if (m_playing.contains(id))
        return;
    m_progress.remove(id);
    m_worker.run([this, id] { return m_journal->removeSuspended(id); },
                 [this](const QString &error) {
                     if (!error.isEmpty())
                         Q_EMIT m_storage.notice(error);
                 });
    unlistSuspended(id);
}

void GameKeeper::rename(const QUuid &id, const QString &name)
{

    m_storage.leaderboard().rename(id, name);
    if (m_ended.contains(id))
        m_ended[id].replay.setPlayer(name);
    m_worker.run(
        [library = m_storage.replays(), id, name] {
            const QString path = library.find(id);
            auto replay = path.isEmpty() ? std::nullopt : readReplay(path).value;
            if (!replay || replay->player() == cleanName(name))
                return QString();
            replay->setPlayer(name);
            return library.save(*replay);
        },
        [this](const QString &error) { report(error); });
}

void GameKeeper::flush()
{
    m_worker.finish();
    retry();
    m_worker.finish();
    if (!m_ended.isEmpty() && !m_storage.leaderboard().loaded())
        m_storage.leaderboard().load();
    // The load can bring a recovered game's row, which then needs a save.
    m_storage.flush();
    settle();
    m_storage.flush();
    m_worker.finish();
}

GameKeeper::Unsaved GameKeeper::unsaved() const
{
    const Leaderboard &leaderboard = m_storage.leaderboard();
    Unsaved unsaved;
    for (const Ended &game : m_ended) {
        if (!game.inJournal && (!game.replaySaved || leaderboard.unsaved(game.replay.id)))
            unsaved.ended << game.replay;
    }
    for (const auto &replay : m_progress)
        unsaved.unfinished << *replay;
    unsaved.scoreChanges = std::ranges::any_of(
        leaderboard.unsavedGames(), [this](const QUuid &id) { return !m_ended.contains(id); });
    return unsaved;
}

/// Games with equal dates keep their order in `games`.
void GameKeeper::setSuspended(QList<SuspendedGame> games)
{
    std::ranges::stable_sort(games, std::greater(), &SuspendedGame::date);
    if (std::exchange(m_suspended, games) != games)
        Q_EMIT suspendedChanged();
}

void GameKeeper::unlistSuspended(const QUuid &id)
{
    QList<SuspendedGame> games = m_suspended;
    games.removeIf([&id](const SuspendedGame &game) { return game.id == id; });
    setSuspended(games);
    scan();
}

void GameKeeper::scan()
{
    m_worker.run([this] { return m_journal->scan(); },
                 [this, generation = ++m_scanGeneration](const GameJournal::Found &found) {
                     for (const auto &[replay, row] : found.ended) {
                         m_ended.insert(replay.id, {replay, row});
                         saveReplay(replay.id);
                     }
                     if (generation == m_scanGeneration && !m_loading)
                         setSuspended(mergeUnsaved(found.suspended));
                     for (const QString &notice : found.notices)
                         Q_EMIT m_storage.notice(notice);
                 });
}

/// Adds the suspended games whose last save is pending or has failed.
QList<SuspendedGame> GameKeeper::mergeUnsaved(QList<SuspendedGame> games) const
{
    games.removeIf([this](const SuspendedGame &game) { return m_progress.contains(game.id); });
    for (const auto &replay : m_progress) {
        if (!m_playing.contains(replay->id))
            games.prepend(SuspendedGame::fromReplay(*replay));
    }
    return games;
}

void GameKeeper::remove(const QUuid &id)
{
    m_progress.remove(id);
    m_worker.run([this, id] { m_journal->remove(id); });
}

void GameKeeper::saveProgress(const std::shared_ptr<const Replay> &replay)
{
    m_progress[replay->id] = replay;
    ++m_savesUnderWay;
    m_worker.run(
        [this, replay, playing = m_playing.contains(replay->id)] {
            m_journal->claim(replay->id); // again, in case the disk was full at the start
            const QString error = m_journal->saveProgress(*replay);
            // A suspended game stays claimed until it is saved, so no copy continues an old state.
            if (!playing && error.isEmpty())
                m_journal->release(replay->id);
            return error;
        },
        [this, replay](const QString &error) {
            --m_savesUnderWay;
            if (error.isEmpty() && m_progress.value(replay->id) == replay)
                m_progress.remove(replay->id);
            report(error);
        });
}

void GameKeeper::saveReplay(const QUuid &id)
{
    m_worker.run(
        [library = m_storage.replays(), replay = m_ended[id].replay] {
            return library.find(replay.id).isEmpty() ? library.save(replay) : QString();
        },
        [this, id](const QString &error) {
            if (m_ended.contains(id))
                m_ended[id].replaySaved = error.isEmpty();
            report(error);
            settle();
        });
}

/// Drops an ended game from the journal once its row and its replay are both on disk. Until then a
/// crash only makes the next start do the same again, and the game's id keeps it from counting
/// twice.
void GameKeeper::settle()
{
    Leaderboard &leaderboard = m_storage.leaderboard();
    if (!leaderboard.loaded())
        return;
    for (const QUuid &id : m_ended.keys()) {
        const auto game = m_ended.find(id);
        if (game == m_ended.end())
            continue; // add() below has called back
        const auto row = std::exchange(game->rowToRecover, std::nullopt);
        if (row && !leaderboard.book().find(id)) {
            leaderboard.add(*row);
        } else if (game->replaySaved && !leaderboard.unsaved(id)) {
            m_ended.erase(game);
            remove(id);
        }
    }
}

void GameKeeper::retry()
{
    for (const auto &replay : m_progress.values())
        saveProgress(replay);
    for (const QUuid &id : m_ended.keys()) {
        if (!m_ended[id].replaySaved)
            saveReplay(id);
    }
}

/// Tells of the first failure in a row.
void GameKeeper::report(const QString &error)
{
    if (error.isEmpty()) {
        const bool waiting =
            !m_progress.isEmpty() || !std::ranges::all_of(m_ended, &Ended::replaySaved);
        if (!waiting && !m_toldError.isEmpty())
            Q_EMIT m_storage.noticeWithdrawn(std::exchange(m_toldError, {}));
        return;
    }
    if (!m_retryTimer.isActive())
        m_retryTimer.start();
    if (m_toldError.isEmpty()) {
        m_toldError = error;
        Q_EMIT m_storage.notice(error);
    }
}

} // namespace quadwell
