#include "engine/session/daily_expiry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

class DailyExpiryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void attemptCountsOnlyOnItsDate_data()
    {
        QTest::addColumn<int>("continueMinute"); // from the midnight that ends the date
        QTest::addColumn<int>("finishMinute");
        QTest::addColumn<bool>("counts");
        QTest::newRow("same date") << -5 << -1 << true;
        QTest::newRow("in progress at midnight") << -5 << 59 << true;
        QTest::newRow("paused overnight") << -5 << 61 << false;
        QTest::newRow("continued after midnight") << 1 << 2 << false;
        QTest::newRow("continued days later") << 5000 << 5001 << false;
    }

    void attemptCountsOnlyOnItsDate()
    {
        QFETCH(int, continueMinute);
        QFETCH(int, finishMinute);
        QFETCH(bool, counts);
        const QDate date(2027, 3, 4);
        const QDateTime midnight = date.addDays(1).startOfDay();
        Setup setup = dailyOn(date).setup();
        setup.start.reset();
        setup.rules.goal = {.lines = 1};
        const Home home;
        {
            Copy copy(home);
            copy.dateTime = midnight.addSecs(-600);
            copy.start(setup);
            copy.session.leave();
            copy.dateTime = midnight.addSecs(qint64{60} * continueMinute);
            QVERIFY(copy.continueLatest());
            copy.session.resume();
            copy.dateTime = midnight.addSecs(qint64{60} * finishMinute);
            while (copy.model.inProgress())
                copy.dropPieces(1);
            QCOMPARE(copy.model.match().status(), Status::Finished);
            QCOMPARE(decodeReplay(*encodeReplay(copy.finished.at(0)))->expired, !counts);

            copy.session.restart();
            QCOMPARE(TableId::of(copy.session.setup()), tableOf(dailyOn(copy.dateTime.date())));
        }
        Copy copy(home);
        QCOMPARE(copy.book().totals().games, 1);
        QCOMPARE(DailyRecord::of(copy.book().rowsOf(kFirstPlayer)).days.contains(date), counts);
        QCOMPARE(copy.book().table(tableOf(dailyOn(date))).size(), int(counts));
    }

    void dateWatcherSignalsEachChangeOfDateOnce()
    {
        QDateTime now(QDate(2027, 3, 4), QTime(12, 0));
        DateWatcher watcher([&now] { return now; });
        const QSignalSpy changes(&watcher, &DateWatcher::dateChanged);
        QCOMPARE(watcher.timer().interval(), DateWatcher::kMaxPollIntervalMs);
        now.setTime({23, 59, 58});
        watcher.pollDate();
        QCOMPARE(watcher.timer().interval(), 2000);
        QCOMPARE(changes.size(), 0);
        now = now.addSecs(2);
        watcher.pollDate();
        watcher.pollDate();
        QCOMPARE(changes.size(), 1);
        now = now.addDays(-3);
        watcher.pollDate();
        QCOMPARE(changes.size(), 2);
    }
};

QUADWELL_SUITE(DailyExpiryTest)
#include "daily_expiry_test.moc"
