#pragma once

#include <QDateTime>
#include <QTimer>

#include <functional>

namespace quadwell {

/// The local date and time. Unlike a Clock, it can jump in either direction.
/// It is the only source of today's date; tests inject one that they set themselves.
using WallClock = std::function<QDateTime()>;

WallClock systemWallClock();

/// Signals when the date of a WallClock changes.
class DateWatcher : public QObject {
    Q_OBJECT

public:
    /// A QTimer does not follow a suspend, a new time zone or a clock adjustment, so the date is
    /// polled at least this often.
    static constexpr int kMaxPollIntervalMs = 60'000;

    explicit DateWatcher(WallClock wallClock);

    /// Emits dateChanged() if the date differs from that of the previous poll.
    void pollDate();
    const QTimer &timer() const { return m_timer; }

Q_SIGNALS:
    void dateChanged();

private:
    WallClock m_wallClock;
    QDate m_date;
    QTimer m_timer;
};

} // namespace quadwell
