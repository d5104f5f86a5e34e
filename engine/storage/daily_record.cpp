#include "engine/storage/daily_record.h"

namespace quadwell {

Daily dailyOn(QDate date)
{
    return Daily::on(std::chrono::year(date.year()) / date.month() / date.day());
}

QDate dateOf(const Daily &daily)
{
    const auto &date = daily.date;
    return {int(date.year()), int(unsigned(date.month())), int(unsigned(date.day()))};
}

std::optional<Daily> dailyOn(const QString &key)
{
    // Qt also reads other separators, and ignores what follows the date.
    const QDate date = QDate::fromString(key, Qt::ISODate);
    if (!date.isValid() || date.toString(Qt::ISODate) != key)
        return std::nullopt;
    return dailyOn(date);
}

std::optional<Daily> dailyOf(const TableId &table)
{
    const bool daily = table.mode == QLatin1String(kDailyModeId.data(), kDailyModeId.size());
    return daily ? dailyOn(table.difficulty) : std::nullopt;
}

TableId tableOf(const Daily &daily)
{
    return {QString::fromUtf8(kDailyModeId), QString::fromStdString(daily.key())};
}

DailyRecord DailyRecord::of(const QList<ScoreRow> &rows)
{
    DailyRecord record;
    for (const ScoreRow &row : rows) {
        // Only sitting out a time limit ends without a point.
        if (const auto daily = dailyOf(row.table);
            daily && row.won && !row.expired && row.score > 0)
            record.days.insert(dateOf(*daily));
    }
    return record;
}

int DailyRecord::currentRun(QDate today) const
{
    const QDate last = days.contains(today) ? today : today.addDays(-1);
    int run = 0;
    while (days.contains(last.addDays(-run)))
        ++run;
    return run;
}

int DailyRecord::longestRun() const
{
    int longest = 0;
    int run = 0;
    for (const QDate day : days) {
        run = days.contains(day.addDays(-1)) ? run + 1 : 1;
        longest = std::max(longest, run);
    }
    return longest;
}

} // namespace quadwell
