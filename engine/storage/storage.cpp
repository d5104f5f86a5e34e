#include "engine/storage/storage.h"

#include "engine/modes/match_story.h"
#include "engine/storage/user_file.h"

#include <QStandardPaths>
#include <QTimer>

namespace quadwell {

Folders Folders::standard()
{
    if (const QString home = qEnvironmentVariable("QUADWELL_HOME"); !home.isEmpty())
        return {home + "/config/quadwell", home + "/data/quadwell"};
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/quadwell",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/quadwell"};
}

Storage::Storage(Folders folders, QObject *parent)
    : QObject(parent)
    , m_folders(std::move(folders))
    , m_preferences(m_folders.settingsFile())
    , m_leaderboard(m_folders.scoresFile())
    , m_household(m_preferences, m_leaderboard)
    , m_replays(m_folders.replays())
    , m_imports(m_folders.imported(), m_preferences, m_household)
{
    connect(&m_preferences, &Preferences::notice, this, &Storage::notice);
    connect(&m_preferences, &Preferences::noticeWithdrawn, this, &Storage::noticeWithdrawn);
    connect(&m_leaderboard, &Leaderboard::notice, this, &Storage::notice);
    connect(&m_leaderboard, &Leaderboard::noticeWithdrawn, this, &Storage::noticeWithdrawn);
    connect(&m_imports, &ImportLibrary::notice, this, &Storage::notice);
    connect(&m_leaderboard, &Leaderboard::changed, this, [this] {
        if (m_leaderboard.loaded() && !std::exchange(m_matchMigrationStarted, true))
            migrateMatchRows();
    });
    QTimer::singleShot(0, this, [this] {
        storeBuiltInDifficulties(m_preferences);
        m_leaderboard.load();
        m_imports.load();
    });
}

void Storage::deleteGames(const QSet<QUuid> &ids)
{
    m_leaderboard.remove(ids);
    Q_EMIT gamesDeleted();
    m_worker.run(
        [ids, library = m_replays] {
            QString lastError;
            for (const QUuid &id : ids) {
                if (QString error = deleteUserFile(library.pathOf(id)); !error.isEmpty())
                    lastError = std::move(error);
            }
            return lastError;
        },
        [this](const QString &error) {
            if (!error.isEmpty())
                Q_EMIT notice(error);
        });
}

void Storage::flush()
{
    m_imports.flush();
    m_leaderboard.flush(); // a load may add players, and start migrateMatchRows()
    m_worker.finish();
    m_preferences.flush();
}

/// Recomputes, from its replay, each match that was stored with only its last round's counts.
void Storage::migrateMatchRows()
{
    m_worker.run(
        [book = m_leaderboard.book(), library = m_replays] {
            QHash<QUuid, MatchStory> stories;
            for (const ScoreRow &row : book.rows()) {
                if (!row.lastRoundOnly)
                    continue;
                const Result<VerifiedReplay> file = readVerifiedReplay(library.pathOf(row.id));
                if (file && file->end.seats() > 1)
                    stories.insert(row.id, MatchStory::of(file->replay.log));
            }
            return stories;
        },
        [this](const QHash<QUuid, MatchStory> &stories) {
            if (!stories.isEmpty()) {
                m_leaderboard.migrate(
                    {stories.keyBegin(), stories.keyEnd()},
                    [stories](ScoreRow &row) { row.setMatchTotals(stories[row.id]); });
            }
        });
}

} // namespace quadwell
