#include "engine/model/game_model.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <ctime>

using namespace quadwell;
using namespace quadwell::test;

#ifdef Q_OS_LINUX
namespace {
time_t secondsAsleep = 0;
} // namespace

extern "C" int __real_clock_gettime(clockid_t clock, timespec *time);

/// As after a suspend, when the boot-time clock has gone on and the monotonic one has not.
extern "C" int __wrap_clock_gettime(clockid_t clock, timespec *time)
{
    const int status = __real_clock_gettime(clock, time);
    time->tv_sec += clock == CLOCK_BOOTTIME ? secondsAsleep : 0;
    return status;
}
#endif

class SuspendTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wakingFindsTheGamePaused()
    {
#ifdef Q_OS_LINUX
        GameModel model;
        model.start(setupOf("marathon"));
        secondsAsleep += 600;
        model.catchUp();
        QCOMPARE(model.state(), GameModel::State::Paused);
        QCOMPARE(model.match().time(), 0);
#else
        QSKIP("a suspend is only simulated on Linux");
#endif
    }
};

QUADWELL_SUITE(SuspendTest)
#include "suspend_test.moc"
