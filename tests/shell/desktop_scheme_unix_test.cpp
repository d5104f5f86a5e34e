#include "tests/support/app.h"
#include "ui/shell/desktop_scheme_unix.h"

#include <QProcess>
#include <QStandardPaths>

using namespace quadwell;
using test::App;

class MockPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public Q_SLOTS:
    // NOLINTNEXTLINE(readability-identifier-naming,readability-convert-member-functions-to-static)
    QDBusVariant Read(const QString &group, const QString &key)
    {
        const uint dark = group == "org.freedesktop.appearance" && key == "color-scheme" ? 1 : 0;
        return QDBusVariant(QVariant::fromValue(QDBusVariant(dark)));
    }

Q_SIGNALS:
    // NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): moc numbers them
    void SettingChanged(const QString &group, const QString &key, const QDBusVariant &value);
};

class DesktopSchemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThemeFollowsThePortal()
    {
        if (QStandardPaths::findExecutable("dbus-run-session").isEmpty())
            QSKIP("Needs dbus-run-session");
        QProcess session;
        session.start("dbus-run-session",
                      {"--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"});
        const auto end = qScopeGuard([&] {
            session.closeWriteChannel();
            session.waitForFinished();
        });
        QVERIFY(session.waitForReadyRead());
        const QString address = session.readLine().trimmed();
        MockPortal portal;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerObject("/org/freedesktop/portal/desktop", &portal,
                                       QDBusConnection::ExportAllContents));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));

        App app;
        const auto dark = [&] {
            return app.services().look.theme().text == Theme::load("dark").text;
        };
        const auto change = [&](const char *key, uint value) {
            Q_EMIT portal.SettingChanged("org.freedesktop.appearance", key, QDBusVariant(value));
        };
        {
            DesktopScheme scheme(app.preferences());
            scheme.follow(QDBusConnection::connectToBus(address, "game"));
            QVERIFY(!dark());
            QTRY_VERIFY(dark());
            change("color-scheme", 0);
            change("contrast", 1);
            QTRY_VERIFY(!dark());
            change("color-scheme", 1);
            QTRY_VERIFY(dark());
        }
        app.relaunch();
        QVERIFY(dark()); // before any portal has answered
    }
};

QUADWELL_WINDOW_SUITE(DesktopSchemeTest)
#include "desktop_scheme_unix_test.moc"
