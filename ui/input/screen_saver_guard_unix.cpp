#include "ui/input/screen_saver_guard_unix.h"

#include <QDBusObjectPath>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>

#include <utility>

namespace quadwell {
namespace {

constexpr const char *kPortal = "org.freedesktop.portal.Desktop";
constexpr uint kPortalIdleFlag = 8;

QDBusMessage screenSaverCall(const QString &method)
{
    return QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                          "/org/freedesktop/ScreenSaver",
                                          "org.freedesktop.ScreenSaver", method);
}

QString reason()
{
    return ScreenSaverGuard::tr("Playing with a gamepad");
}

bool succeeded(const QDBusMessage &answer)
{
    return answer.type() == QDBusMessage::ReplyMessage && !answer.arguments().isEmpty();
}

/// The session bus under X11 or Wayland. Other platforms, such as "offscreen", have no screensaver
/// and get a disconnected bus.
QDBusConnection connectToDesktopBus()
{
    const QString platform = QGuiApplication::platformName();
    return platform == "xcb" || platform.startsWith("wayland") ? QDBusConnection::sessionBus()
                                                               : QDBusConnection(QString());
}

} // namespace

std::unique_ptr<ScreenSaverGuard> ScreenSaverGuard::forThisSystem()
{
    return std::make_unique<BusScreenSaverGuard>(&connectToDesktopBus);
}

BusScreenSaverGuard::BusScreenSaverGuard(Bus bus)
    : m_bus(std::move(bus))
{
}

void BusScreenSaverGuard::endInhibition()
{
    if (const auto undo = std::exchange(m_undo, std::nullopt))
        m_bus().send(*undo);
}

void BusScreenSaverGuard::inhibit()
{
    if (m_asking)
        return;
    call(screenSaverCall("Inhibit") << QString("Quadwell") << reason(),
         [this](const QDBusMessage &answer) {
             if (succeeded(answer))
                 keep(screenSaverCall("UnInhibit") << answer.arguments().constFirst());
             else
                 askPortal();
         });
}

void BusScreenSaverGuard::askPortal()
{
    QDBusMessage request = QDBusMessage::createMethodCall(
        kPortal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Inhibit", "Inhibit");
    request << QString() << kPortalIdleFlag << QVariantMap{{"reason", reason()}};
    call(request, [this](const QDBusMessage &answer) {
        if (!succeeded(answer))
            return;
        const QString path = answer.arguments().constFirst().value<QDBusObjectPath>().path();
        keep(QDBusMessage::createMethodCall(kPortal, path, "org.freedesktop.portal.Request",
                                            "Close"));
    });
}

void BusScreenSaverGuard::call(const QDBusMessage &request,
                               std::function<void(const QDBusMessage &)> onAnswer)
{
    const QDBusConnection bus = m_bus();
    if (!bus.isConnected())
        return;
    m_asking = true;
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(request), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this,
            [this, watcher, handle = std::move(onAnswer)] {
                watcher->deleteLater();
                m_asking = false;
                handle(watcher->reply());
            });
}

void BusScreenSaverGuard::keep(const QDBusMessage &undo)
{
    m_undo = undo;
    if (!idleTimer().isActive()) // play ended before the answer came
        allow();
}

} // namespace quadwell
