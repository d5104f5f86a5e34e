#pragma once

#include "engine/import/import.h"
#include "engine/io/worker.h"
#include "engine/storage/household.h"

namespace quadwell {

/// An imported round, as the lists know it.
struct ImportedGame {
    struct Side {
        QString name;
        Tally tally;

        bool operator==(const Side &) const = default;
    };

    QUuid id;
    QString path;
    QDateTime date;
    int round = 0; ///< From 1; 0 for a solo game.
    Millis time = 0;
    std::vector<Side> sides;   ///< By seat.
    std::optional<int> winner; ///< In a solo game, its seat if the goal was reached.

    bool operator==(const ImportedGame &) const = default;
};

/// The rounds that each player has imported: a folder of replays for each, and the names that they
/// go by in those. Nothing here reaches the leaderboard.
class ImportLibrary : public QObject {
    Q_OBJECT

public:
    /// What came of one file.
    struct Report {
        QString error;              ///< If the whole file was refused, or could not be saved.
        QList<QUuid> rounds;        ///< Those that are in the library, in order.
        int added = 0;              ///< The others were there before.
        QMap<int, QString> refused; ///< The reasons, by round from 1.
        QStringList names;
    };

    ImportLibrary(QString folder, Preferences &preferences, Household &household);

    /// Lists the current player's folder in the background; changed() follows.
    void load();
    bool loaded() const { return m_loaded; }
    /// The current player's, the newest first.
    const QList<ImportedGame> &games() const { return m_games; }
    /// Null if there is none.
    const ImportedGame *find(const QUuid &id) const;

    /// For the current player, in the background. games() has the rounds when `done` is called.
    /// `progress` is in percent.
    void add(const QString &path, const std::function<void(const Report &)> &done,
             const std::function<void(int)> &progress = {});
    void remove(const QUuid &id);
    /// Lists any player's directory, and waits for the disk.
    int countGames(const QString &playerId) const;

    /// The seat that has one of the current player's names, if any has.
    std::optional<int> seatIn(const ImportedGame &game) const;
    bool isOwnName(const QString &name) const;
    /// Of these names, only `own` is the current player's. Empty for none of them.
    void claim(const QStringList &names, const QString &own);

    /// Waits for all that is under way.
    void flush() { m_worker.finish(); }

Q_SIGNALS:
    void changed();
    /// Translated text for a banner: a file cannot be read or deleted.
    void notice(const QString &message);

private:
    QString folderOf(const QString &player) const { return m_folder + '/' + player; }

    QString m_folder;
    Preferences &m_preferences;
    Household &m_household;
    QList<ImportedGame> m_games;
    bool m_loaded = false;
    QHash<QString, ImportedGame> m_known; ///< By path. Only the worker uses it.
    QSet<QString> m_reportedErrors;
    Worker m_worker;
};

} // namespace quadwell
