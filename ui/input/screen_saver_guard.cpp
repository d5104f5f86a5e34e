#include "ui/input/screen_saver_guard.h"

#include "ui/input/native_keyboard.h"

namespace quadwell {

ScreenSaverGuard::ScreenSaverGuard()
{
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(kIdleTime);
    connect(&m_idleTimer, &QTimer::timeout, this, &ScreenSaverGuard::allow);
}

void ScreenSaverGuard::postpone()
{
    resetIdleTime();
    const bool begins = !m_idleTimer.isActive();
    m_idleTimer.start();
    if (begins)
        inhibit();
}

void ScreenSaverGuard::allow()
{
    m_idleTimer.stop();
    endInhibition();
}

} // namespace quadwell
