#pragma once

#include "ui/input/screen_saver_guard.h"

#include <QDBusConnection>
#include <QDBusMessage>

#include <functional>
#include <optional>

namespace quadwell {

/// Asks the desktop's screensaver service, or else its portal.
class BusScreenSaverGuard final : public ScreenSaverGuard {
public:
    using Bus = std::function<QDBusConnection()>;

    explicit BusScreenSaverGuard(Bus bus);
    ~BusScreenSaverGuard() override { allow(); }

private:
    void inhibit() override;
    void endInhibition() override;
    void askPortal();
    void call(const QDBusMessage &request, std::function<void(const QDBusMessage &)> onAnswer);
    void keep(const QDBusMessage &undo);

    Bus m_bus;
    bool m_asking = false;
    std::optional<QDBusMessage> m_undo; ///< Ends the inhibition that is in force.
};

} // namespace quadwell
