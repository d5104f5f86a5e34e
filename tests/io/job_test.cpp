#include "engine/io/job.h"
#include "tests/support/suite.h"

#include <QSemaphore>

using namespace quadwell;

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deliversOnTheOwnersThread()
    {
        Job job;
        QThread *worked = nullptr;
        job.start([](const Job::Control &) { return QThread::currentThread(); },
                  [&](QThread *thread) { worked = thread; });
        QVERIFY(job.running());
        QTRY_VERIFY(worked != nullptr);
        QVERIFY(worked != QThread::currentThread() && !job.running());
    }

    void neitherWaitsForNorHearsWhatItDropped()
    {
        QSemaphore gate;
        std::atomic<bool> sawStop = false;
        bool heard = false;
        {
            Job job;
            job.start(
                [&](const Job::Control &control) {
                    gate.acquire();
                    return sawStop = control.stop.stop_requested();
                },
                [&](bool) { heard = true; });
        }
        gate.release(); // only reached because the job did not wait
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(sawStop && !heard);
    }
};

QUADWELL_SUITE(JobTest)
#include "job_test.moc"
