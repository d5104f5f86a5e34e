#pragma once

#include "engine/storage/leaderboard.h"
#include "engine/storage/preferences.h"

namespace quadwell {

struct Player {
    static constexpr int kColours = 7;

    QString id;
    QString name;   ///< Empty until the player gives one.
    int colour = 0; ///< That of a piece, by PieceType.

    bool operator==(const Player &) const = default;
};

/// The people who share the game. There is always a current one, so nobody has to sign in.
/// Games on the leaderboard that have no owner are given to players by their names.
class Household : public QObject {
    Q_OBJECT

public:
    /// Stands for a second player who is nobody in particular.
    static constexpr QLatin1String kGuest{"guest"};

    Household(Preferences &preferences, Leaderboard &leaderboard);

    /// In the order in which they joined.
    QList<Player> players() const;
    Player current() const { return read(m_current); }
    std::optional<Player> find(const QString &id) const;
    QList<ScoreRow> rowsOf(const QString &id) const { return m_leaderboard.book().rowsOf(id); }

    /// A name that is taken gets a number, here and in rename().
    Player add(const QString &name);
    void choose(const QString &id);
    /// Their games on the leaderboard follow.
    void rename(const QString &id, const QString &name);
    void setColour(const QString &id, int colour);
    /// Deletes all that is theirs but their ended games, which Storage::deleteGames() deletes.
    /// The last player is replaced by a new, nameless one.
    void remove(const QString &id);
    void giveGame(const QUuid &game, const QString &playerId);

    /// Who plays on the right: the last choice, or else the next player, or else kGuest.
    QString secondPlayer() const;
    /// The matches that one has won against the other.
    int wins(const QString &winner, const QString &loser) const;
    void countWin(const QString &winner, const QString &loser);

Q_SIGNALS:
    void changed();
    /// Another player is the current one.
    void switched();
    /// For whatever else is kept for each player.
    void removed(const QString &id);

private:
    QStringList ids() const;
    Player read(const QString &id) const;
    Player enrol(const QString &id, const QString &name);
    QString unusedName(const QString &wanted, const QString &id) const;
    void adoptGames();

    Preferences &m_preferences;
    Leaderboard &m_leaderboard;
    QString m_current;
};

} // namespace quadwell
