#pragma once

#include "ui/shell/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusVariant>

namespace quadwell {

/// Follows the desktop portal.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(Preferences &preferences, QObject *parent = nullptr);

    void follow(QDBusConnection bus);

private Q_SLOTS:
    void takeChange(const QString &group, const QString &key, const QDBusVariant &value);

private:
    void store(int scheme);

    Preferences &m_preferences;
};

} // namespace quadwell
