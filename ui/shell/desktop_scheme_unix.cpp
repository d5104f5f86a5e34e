#include "ui/shell/desktop_scheme_unix.h"

#include "ui/look/look.h"
#include "ui/shell/settings.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace quadwell {
namespace {

constexpr const char *kPath = "/org/freedesktop/portal/desktop";
constexpr const char *kInterface = "org.freedesktop.portal.Settings";
constexpr const char *kGroup = "org.freedesktop.appearance";
constexpr const char *kKey = "color-scheme";

/// Read wraps its answer in two variants. Anything unknown means no preference.
Look::Scheme schemeOf(QVariant value)
{
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    const uint number = value.toUInt();
    return number <= uint(Look::Scheme::Light) ? Look::Scheme(number) : Look::Scheme::Unknown;
}

} // namespace

void followDesktopScheme(Preferences &preferences, QObject &owner)
{
    (new DesktopScheme(preferences, &owner))->follow(QDBusConnection::sessionBus());
}

DesktopScheme::DesktopScheme(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{
}

void DesktopScheme::follow(QDBusConnection bus)
{
    qRegisterMetaType<QDBusVariant>(); // or the slot below is not found
    // From any sender: to name one would wait for the bus.
    bus.connect({}, kPath, kInterface, "SettingChanged", this,
                SLOT(takeChange(QString, QString, QDBusVariant)));
    QDBusMessage read =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", kPath, kInterface, "Read");
    read << QString(kGroup) << QString(kKey);
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        store(int(schemeOf(call->isError() ? QVariant() : call->reply().arguments().value(0))));
        call->deleteLater();
    });
}

void DesktopScheme::takeChange(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != kGroup || key != kKey)
        return;
    // GNOME leaves dark for "no preference", and the palette from the start may be a dark one.
    const bool dark = schemeOf(value.variant()) == Look::Scheme::Dark;
    store(int(dark ? Look::Scheme::Dark : Look::Scheme::Light));
}

void DesktopScheme::store(int scheme)
{
    if (m_preferences.get(settings::kDesktopScheme) != scheme)
        m_preferences.set(settings::kDesktopScheme, scheme);
}

} // namespace quadwell
