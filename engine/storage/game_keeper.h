#pragma once

#include "engine/io/worker.h"
#include "engine/storage/played_game.h"
#include "engine/storage/storage.h"
#include "engine/storage/suspended_game.h"

#include <QTimer>

#include <memory>

namespace quadwell {

class GameJournal;

/// Keeps games on disk: an autosave while one runs, and its row and replay, exactly once, when it
/// ends. Failures are told through Storage::notice(). The storage must outlive it.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    /// What would be lost if the program ended now.
    struct Unsaved {
        QList<Replay> ended;
        QList<Replay> unfinished;
        bool scoreChanges = false; ///< To games that ended earlier.

        bool any() const { return !ended.isEmpty() || !unfinished.isEmpty() || scoreChanges; }
    };

    /// Looks for suspended games in the background.
    explicit GameKeeper(Storage &storage, QObject *parent = nullptr);
    /// Flushes.
    ~GameKeeper() override;

    /// A game has begun. One of setAside(), discard() and finish() must follow.
    void begin(const QUuid &id);
    void autosave(const Replay &replay);
    /// Whether an autosave is still on its way to the disk.
    bool saving() const { return m_savesUnderWay > 0; }
    /// Saves the game and adds it to suspendedGames().
    void setAside(const Replay &replay);
    void discard(const QUuid &id);
    /// The leaderboard has the row when this returns.
    void finish(const Replay &replay, const ScoreRow &row);

    /// The current player's unfinished games that no running copy is playing, the latest first.
    QList<SuspendedGame> suspendedGames() const;
    qsizetype countSuspendedGames(const QString &playerId) const;
    /// Reads the journal again in the background, for changes by other running copies.
    void scan();
    /// Loads a suspended game in the background and passes it to `onLoaded`, as begun. If another
    /// running copy has taken or deleted it, there is a notice instead. Ignored while loading().
    void takeSuspended(const QUuid &id, const std::function<void(const PlayedGame &)> &onLoaded);
    bool loading() const { return m_loading; }
    void discardSuspended(const QUuid &id);

    /// Puts the name on an ended game's row and replay.
    void rename(const QUuid &id, const QString &name);

    /// Waits until all of storage is saved or has failed to be.
    void flush();
    /// Ask after flush().
    Unsaved unsaved() const;

Q_SIGNALS:
    void suspendedChanged();
    void finished(const quadwell::Replay &replay);

private:
    /// An ended game that is not yet safe in both the library and the leaderboard.
    struct Ended {
        Replay replay;
        std::optional<ScoreRow> rowToRecover;
        bool inJournal = true;
        bool replaySaved = false;
    };

    void setSuspended(QList<SuspendedGame> games);
    void unlistSuspended(const QUuid &id);
    QList<SuspendedGame> mergeUnsaved(QList<SuspendedGame> games) const;
    void remove(const QUuid &id);
    void saveProgress(const std::shared_ptr<const Replay> &replay);
    void saveReplay(const QUuid &id);
    void settle();
    void retry();
    void report(const QString &error);

    Storage &m_storage;
    QSet<QUuid> m_playing;
    QList<SuspendedGame> m_suspended; ///< Of all players, the latest first.
    int m_scanGeneration = 0;         ///< The list from an earlier scan is out of date.
    bool m_loading = false;
    QHash<QUuid, Ended> m_ended;
    QHash<QUuid, std::shared_ptr<const Replay>> m_progress; ///< Autosaves not yet on disk.
    int m_savesUnderWay = 0;
    QString m_toldError;
    QTimer m_retryTimer;
    std::unique_ptr<GameJournal> m_journal;
    Worker m_worker;
};

} // namespace quadwell
