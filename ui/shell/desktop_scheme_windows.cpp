#include "ui/shell/desktop_scheme.h"

#include "ui/look/look.h"
#include "ui/shell/settings.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QSettings>
#include <qt_windows.h>

namespace quadwell {
namespace {

constexpr const char *kRegistryKey =
    R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)";

/// Follows the "app mode" of Windows's settings, which Qt reports only from 6.5 on.
class AppMode : public QObject, public QAbstractNativeEventFilter {
public:
    AppMode(Preferences &preferences, QObject &owner)
        : QObject(&owner)
        , m_preferences(preferences)
    {
        read();
    }

    bool nativeEventFilter(const QByteArray & /*type*/, void *message,
                           qintptr * /*result*/) override
    {
        if (static_cast<MSG *>(message)->message == WM_SETTINGCHANGE)
            read();
        return false;
    }

private:
    void read()
    {
        const QVariant light =
            QSettings(kRegistryKey, QSettings::NativeFormat).value("AppsUseLightTheme");
        const int scheme = int(!light.isValid() ? Look::Scheme::Unknown
                               : light.toBool() ? Look::Scheme::Light
                                                : Look::Scheme::Dark);
        if (m_preferences.get(settings::kDesktopScheme) != scheme)
            m_preferences.set(settings::kDesktopScheme, scheme);
    }

    Preferences &m_preferences;
};

} // namespace

void followDesktopScheme(Preferences &preferences, QObject &owner)
{
    qApp->installNativeEventFilter(new AppMode(preferences, owner));
}

} // namespace quadwell
