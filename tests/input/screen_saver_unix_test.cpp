#include "tests/support/suite.h"
#include "ui/input/screen_saver_guard_unix.h"

#include <QDBusObjectPath>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QStandardPaths>

using namespace quadwell;

namespace {

/// A desktop's service on a private bus. It writes down each call.
class Service : public QDBusVirtualObject {
public:
    Service(const QString &address, const QString &name, QVariant answer)
        : m_bus(QDBusConnection::connectToBus(address, name))
        , m_answer(std::move(answer))
    {
        m_bus.registerVirtualObject("/org", this, QDBusConnection::SubPath);
        m_bus.registerService(name);
    }
    ~Service() override { QDBusConnection::disconnectFromBus(m_bus.name()); }

    QString introspect(const QString & /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
    {
        QMetaObject::invokeMethod(this, [this, message] { calls << message; });
        return bus.send(message.createReply(m_answer));
    }

    QList<QDBusMessage> calls;

private:
    QDBusConnection m_bus;
    QVariant m_answer;
};

} // namespace

class ScreenSaverTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_daemon;
    QString m_address;

    BusScreenSaverGuard::Bus bus() const
    {
        return [this] { return QDBusConnection::connectToBus(m_address, "game"); };
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("Needs dbus-daemon");
        // With no service folders, so that nothing of the real desktop can be started.
        QFile config(m_folder.filePath("bus.conf"));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write("<busconfig><listen>unix:dir=" + m_folder.path().toUtf8()
                     + "</listen><policy context='default'><allow own='*'/>"
                       "<allow send_destination='*'/><allow receive_sender='*'/>"
                       "</policy></busconfig>");
        config.close();
        m_daemon.start("dbus-daemon", {"--config-file", config.fileName(), "--print-address"});
        QVERIFY(m_daemon.waitForReadyRead());
        m_address = m_daemon.readLine().trimmed();
    }

    void cleanupTestCase()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    void aKeyboardPlayerNeverMeetsTheBus()
    {
        bool asked = false;
        BusScreenSaverGuard([&] {
            asked = true;
            return bus()();
        }).allow();
        QVERIFY(!asked);
    }

    void thePortalServesWhereThereIsNoScreenSaverService()
    {
        const Service portal(m_address, "org.freedesktop.portal.Desktop",
                             QVariant::fromValue(QDBusObjectPath("/org/request/1")));
        BusScreenSaverGuard guard(bus());
        guard.postpone();
        guard.allow(); // before the answer
        QTRY_COMPARE(portal.calls.size(), 2);
        QCOMPARE(portal.calls[0].signature(), "sua{sv}");
        QCOMPARE(portal.calls[0].arguments()[1].toUInt(), 8U);
        QCOMPARE(portal.calls[1].path() + ' ' + portal.calls[1].member(), "/org/request/1 Close");
    }

    void playInhibitsOnceUntilItEnds()
    {
        const Service saver(m_address, "org.freedesktop.ScreenSaver", 7U);
        BusScreenSaverGuard guard(bus());
        guard.postpone();
        QTRY_COMPARE(saver.calls.size(), 1);
        QCOMPARE(saver.calls[0].member() + ' ' + saver.calls[0].signature(), "Inhibit ss");
        guard.postpone();
        QVERIFY(guard.idleTimer().isActive());
        guard.allow();
        QTRY_COMPARE(saver.calls.size(), 2);
        QCOMPARE(saver.calls[1].member(), "UnInhibit");
        QCOMPARE(saver.calls[1].arguments(), QVariantList{7U});
    }
};

QUADWELL_SUITE(ScreenSaverTest)
#include "screen_saver_unix_test.moc"
