#pragma once

#include "engine/storage/household.h"
#include "engine/storage/import_library.h"
#include "engine/storage/leaderboard.h"
#include "engine/storage/player_settings.h"
#include "engine/storage/replay_library.h"

namespace quadwell {

struct Folders {
    QString config;
    QString data;

    /// "quadwell" in the user's generic config and data locations, or under QUADWELL_HOME.
    static Folders standard();

    QString settingsFile() const { return config + "/settings.ini"; }
    QString scoresFile() const { return data + "/scores.ini"; }
    QString puzzlesFile() const { return data + "/puzzles.ini"; }
    QString replays() const { return data + "/replays"; }
    QString games() const { return data + "/games"; }
    QString imported() const { return data + "/imported"; }
    QString themes() const { return data + "/themes"; }
    QString unfinished() const { return data + "/unfinished"; }
};

/// All that the game keeps for a player. Making one reads only the settings; the leaderboard and
/// the imported games start to load in the background once the event loop runs.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(Folders folders = Folders::standard(), QObject *parent = nullptr);

    const Folders &folders() const { return m_folders; }
    Preferences &preferences() { return m_preferences; }
    Leaderboard &leaderboard() { return m_leaderboard; }
    Household &household() { return m_household; }
    const ReplayLibrary &replays() const { return m_replays; }
    ImportLibrary &imports() { return m_imports; }

    /// Deletes these ended games' rows at once, and their replays in the background.
    void deleteGames(const QSet<QUuid> &ids);

    /// Waits until settings and scores are loaded and saved, or have failed to be.
    void flush();

Q_SIGNALS:
    void gamesDeleted();
    /// A recovered file or a failed save, anywhere in storage: plain translated text for a banner.
    /// Never sent before the event loop runs.
    void notice(const QString &message);
    /// The save that this notice was about has succeeded.
    void noticeWithdrawn(const QString &message);

private:
    void migrateMatchRows();

    Folders m_folders;
    Preferences m_preferences;
    Leaderboard m_leaderboard;
    Household m_household;
    ReplayLibrary m_replays;
    ImportLibrary m_imports;
    bool m_matchMigrationStarted = false;
    Worker m_worker;
};

} // namespace quadwell
