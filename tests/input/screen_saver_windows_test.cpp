#include "tests/support/suite.h"
#include "ui/input/screen_saver_guard_windows.h"

using namespace quadwell;

namespace {

/// Records the calls of the Windows power API.
struct FakePowerApi {
    static inline QStringList calls;
    static inline HANDLE nextHandle = nullptr;

    static QString describeType(POWER_REQUEST_TYPE type)
    {
        if (type == PowerRequestDisplayRequired)
            return "display";
        return type == PowerRequestSystemRequired ? "system" : "other";
    }
    static HANDLE WINAPI createRequest(PREASON_CONTEXT context)
    {
        calls << "create " + QString::fromWCharArray(context->Reason.SimpleReasonString);
        return nextHandle;
    }
    static BOOL WINAPI setRequest(HANDLE, POWER_REQUEST_TYPE type)
    {
        calls << "set " + describeType(type);
        return TRUE;
    }
    static BOOL WINAPI clearRequest(HANDLE, POWER_REQUEST_TYPE type)
    {
        calls << "clear " + describeType(type);
        return TRUE;
    }
    static BOOL WINAPI closeHandle(HANDLE)
    {
        calls << "close";
        return TRUE;
    }

    static PowerRequestScreenSaverGuard::PowerApi install(HANDLE handle)
    {
        calls.clear();
        nextHandle = handle;
        return {createRequest, setRequest, clearRequest, closeHandle};
    }
    static QString takeCalls() { return std::exchange(calls, {}).join(", "); }
};

} // namespace

class WindowsScreenSaverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdsOneRequestUntilAllowedOrDestroyed()
    {
        const QString acquireCalls = "create Playing with a gamepad, set display, set system";
        const QString releaseCalls = "clear display, clear system, close";
        {
            PowerRequestScreenSaverGuard guard(FakePowerApi::install(this));
            QCOMPARE(FakePowerApi::takeCalls(), QString());
            guard.postpone();
            guard.postpone();
            QCOMPARE(FakePowerApi::takeCalls(), acquireCalls);
            guard.allow();
            guard.allow();
            QCOMPARE(FakePowerApi::takeCalls(), releaseCalls);
            guard.postpone();
            QCOMPARE(FakePowerApi::takeCalls(), acquireCalls);
        }
        QCOMPARE(FakePowerApi::takeCalls(), releaseCalls);
    }

    void doesNotUseFailedRequest()
    {
        PowerRequestScreenSaverGuard guard(FakePowerApi::install(INVALID_HANDLE_VALUE));
        guard.postpone();
        guard.allow();
        QCOMPARE(FakePowerApi::takeCalls(), "create Playing with a gamepad");
    }

    void systemGuardUsesPowerRequests()
    {
        const auto guard = ScreenSaverGuard::forThisSystem();
        QVERIFY(dynamic_cast<PowerRequestScreenSaverGuard *>(guard.get()) != nullptr);
        guard->postpone();
        QCOMPARE(guard->idleTimer().isActive(), true);
    }
};

QUADWELL_SUITE(WindowsScreenSaverTest)
#include "screen_saver_windows_test.moc"
