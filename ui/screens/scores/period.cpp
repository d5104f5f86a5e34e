#include "ui/screens/scores/period.h"

#include "ui/screens/scores/parts.h"
#include "ui/text/formats.h"

#include <QCoreApplication>
#include <QLocale>

#include <limits>

namespace quadwell {
namespace {

class PeriodWords {
    Q_DECLARE_TR_FUNCTIONS(PeriodWords)
};

} // namespace

qint64 startOf(Period period, QDate today)
{
    if (period == Period::AllTime)
        return std::numeric_limits<qint64>::min();
    QDate first = today;
    if (period == Period::ThisWeek)
        first = today.addDays(-((today.dayOfWeek() - dateLocale().firstDayOfWeek() + 7) % 7));
    else if (period == Period::ThisMonth)
        first = today.addDays(1 - today.day());
    return first.startOfDay().toSecsSinceEpoch();
}

QComboBox *periodPicker(Period current, const std::function<void(Period)> &onChoice)
{
    return picker("period", PeriodWords::tr("Period"),
                  {PeriodWords::tr("All time"), PeriodWords::tr("Today"),
                   PeriodWords::tr("This week"), PeriodWords::tr("This month")},
                  int(current), [onChoice](int chosen) { onChoice(Period(chosen)); });
}

QString dayTitle(QDate day, QDate today)
{
    if (day == today)
        return PeriodWords::tr("Today");
    if (day == today.addDays(-1))
        return PeriodWords::tr("Yesterday");
    return formatDate(day);
}

QStringList widestDayTitles()
{
    const QDate today(2088, 1, 2);
    QStringList titles{dayTitle(today, today), dayTitle(today.addDays(-1), today)};
    for (int month = 1; month <= 12; ++month)
        titles << dayTitle({today.year(), month, 28}, today);
    return titles;
}

} // namespace quadwell
