#pragma once

#include <QDateTime>
#include <QList>
#include <QUuid>

namespace quadwell {

class Storage;

/// An ended game, and where its player sat.
struct RecentGame {
    QUuid id;
    QDateTime date;
    QString path; ///< Of its replay, which may be missing.
    int seat = 0;
    bool imported = false;
};

/// The current player's latest games, the newest first: those played here, and the imported ones
/// that have one of their names. It touches no file, and has what the leaderboard and the imports
/// have loaded so far; each tells of more by its changed().
QList<RecentGame> recentGames(Storage &storage, int most);

} // namespace quadwell
