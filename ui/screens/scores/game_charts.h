#pragma once

#include "engine/storage/score_row.h"
#include "ui/widgets/chart.h"

#include <QCoreApplication>

namespace quadwell {

/// Charts of one player's games.
class GameCharts {
    Q_DECLARE_TR_FUNCTIONS(GameCharts)

public:
    /// The Score, Time or Pace of each game in the order played, with the best and an average.
    static Chart *progress(const Look &look, const QList<ScoreRow> &games, Figure figure,
                           int height);
    /// How many games each of the last four weeks' days had. Null if none had any.
    static Chart *days(const Look &look, const QList<ScoreRow> &games, QDate today, int height);
};

} // namespace quadwell
