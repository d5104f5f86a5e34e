#pragma once

#include "ui/screens/scores/game_table.h"
#include "ui/screens/scores/replay_desk.h"

#include <QCoreApplication>

namespace quadwell {

/// What the two lists of games show of each.
class ScoreColumns {
    Q_DECLARE_TR_FUNCTIONS(ScoreColumns)

public:
    /// For one table of the leaderboard, best first.
    static QList<GameTable::Column> ranked(const Screen &screen, const Selection &games,
                                           Ranking ranking);
    /// For one player's games of any mode. `desk` must outlive the columns' use.
    static QList<GameTable::Column> history(const Screen &screen, const Selection &games,
                                            const ReplayDesk &desk);
    static GameTable::Cell result(const ScoreRow &game);
    static QString title(const ScoreRow &game);
};

} // namespace quadwell
