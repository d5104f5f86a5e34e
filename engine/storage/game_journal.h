#pragma once

#include "engine/storage/played_game.h"
#include "engine/storage/replay_file.h"
#include "engine/storage/score_row.h"
#include "engine/storage/suspended_game.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLockFile>

#include <map>

namespace quadwell {

/// The folder of games that are not on the leaderboard yet: an autosave for each that is under way,
/// and a final log for each that has ended. A running copy claims a game before it touches it.
/// All but markEnded() belongs on one background thread.
class GameJournal {
    Q_DECLARE_TR_FUNCTIONS(GameJournal)

public:
    struct Found {
        QList<SuspendedGame> suspended; ///< Of all players, the latest written first.
        std::vector<std::pair<Replay, ScoreRow>> ended;
        QStringList notices;
    };

    explicit GameJournal(QString folder);

    /// False if another running copy has the game.
    bool claim(const QUuid &id);
    void release(const QUuid &id);
    /// Skips the games that this or another running copy has claimed. Claims the ended games that
    /// it returns, and not the suspended ones.
    Found scan();
    /// Claims a suspended game and plays its log. On failure the game is not claimed.
    Result<PlayedGame> loadSuspended(const QUuid &id);
    /// Returns a translated error if another running copy has the game; empty on success.
    [[nodiscard]] QString removeSuspended(const QUuid &id);
    /// Deletes their suspended games, except those that another running copy has claimed.
    void removeGamesOf(const QString &player);

    /// Returns a translated error, empty on success.
    [[nodiscard]] QString saveProgress(const Replay &replay) const;
    /// Hands the log to the system without waiting for the disk. From then on the game survives
    /// any end of the program; should this fail and return false, the autosave still stands.
    bool markEnded(const Replay &replay) const;
    /// Deletes the game's files and releases it.
    void remove(const QUuid &id);

private:
    struct CacheEntry {
        QDateTime modificationTime;
        qint64 fileSize = 0;
        SuspendedGame game;
    };

    bool recoverEnded(const QUuid &id, Found &found) const;
    std::optional<SuspendedGame> readSummary(const QUuid &id, const QFileInfo &file,
                                             QStringList &notices);
    QString pathOf(const QUuid &id, QLatin1String suffix) const;

    const QString m_folder;
    std::map<QUuid, std::unique_ptr<QLockFile>> m_claims;
    QHash<QUuid, CacheEntry> m_summaryCache; ///< Lets a scan skip unchanged files.
};

} // namespace quadwell
