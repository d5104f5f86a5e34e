#include "engine/model/wall_clock.h"

#include <algorithm>
#include <utility>

namespace quadwell {

WallClock systemWallClock()
{
    return [] { return QDateTime::currentDateTime(); };
}

DateWatcher::DateWatcher(WallClock wallClock)
    : m_wallClock(std::move(wallClock))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &DateWatcher::pollDate);
    pollDate();
}

void DateWatcher::pollDate()
{
    const QDateTime now = m_wallClock();
    const qint64 msToMidnight = now.msecsTo(now.date().addDays(1).startOfDay());
    m_timer.start(int(std::clamp<qint64>(msToMidnight, 1, kMaxPollIntervalMs)));
    if (std::exchange(m_date, now.date()) != now.date())
        Q_EMIT dateChanged();
}

} // namespace quadwell
