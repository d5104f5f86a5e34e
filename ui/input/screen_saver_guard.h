#pragma once

#include <QTimer>

#include <memory>

namespace quadwell {

/// A desktop does not count a pad as activity, so this holds its screensaver off while one is in
/// use. It touches nothing before the first postpone(), and never waits for an answer.
class ScreenSaverGuard : public QObject {
    Q_OBJECT

public:
    /// After this long without a postpone(), the screensaver is the desktop's affair again.
    static constexpr int kIdleTime = 60'000; ///< ms

    static std::unique_ptr<ScreenSaverGuard> forThisSystem();

    void postpone();
    void allow();
    const QTimer &idleTimer() const { return m_idleTimer; }

protected:
    ScreenSaverGuard();

private:
    virtual void inhibit() = 0;
    /// Also called when nothing is inhibited.
    virtual void endInhibition() = 0;

    QTimer m_idleTimer;
};

} // namespace quadwell
