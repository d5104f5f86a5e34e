#pragma once

#include "engine/modes/daily.h"
#include "engine/storage/score_row.h"

#include <QDate>

#include <set>

namespace quadwell {

/// The date must be in the years 1 to 9999.
Daily dailyOn(QDate date);
QDate dateOf(const Daily &daily);
/// Nothing unless the text is a date written YYYY-MM-DD.
std::optional<Daily> dailyOn(const QString &key);
/// The challenge whose table this is, if it is a day's. TableId::of() gives a setup's.
std::optional<Daily> dailyOf(const TableId &table);
TableId tableOf(const Daily &daily);

/// The days whose challenges some games have completed. An expired attempt completes none.
struct DailyRecord {
    std::set<QDate> days;

    static DailyRecord of(const QList<ScoreRow> &rows);
    /// Days in a row up to today, or up to yesterday while today's is still to do.
    int currentRun(QDate today) const;
    int longestRun() const;
};

} // namespace quadwell
