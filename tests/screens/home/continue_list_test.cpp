#include "engine/storage/daily_record.h"
#include "tests/support/app.h"
#include "ui/screens/home/continue_list.h"
#include "ui/text/daily_words.h"

using namespace quadwell;
using namespace quadwell::test;

class ContinueListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pagesReachEveryGame()
    {
        constexpr int gameCount = 2 * ContinueList::kPageSize + 1;
        App app;
        addSuspendedGames(app, gameCount);
        QCOMPARE(listVisibleRows(app, gameCount), QList{0});
        clickButton(app, "unfinished-games");
        QCOMPARE(listVisibleRows(app, gameCount), QList({0, 1, 2, 3}));
        const auto getPagerPosition = [&app] {
            return app.find<QWidget>("next-page")->mapTo(&app.window(), QPoint()).y();
        };
        const int pagerPosition = getPagerPosition();
        clickButton(app, "next-page");
        QCOMPARE(listVisibleRows(app, gameCount), QList({4, 5, 6, 7}));
        clickButton(app, "next-page");
        QCOMPARE(listVisibleRows(app, gameCount), QList{8});
        QCOMPARE(getPagerPosition(), pagerPosition);

        clickButton(app, "delete-8");
        QVERIFY(app.click("Delete Game"));
        QCOMPARE(listVisibleRows(app, gameCount), QList({4, 5, 6, 7}));
        clickButton(app, "continue-6");
        QTRY_COMPARE(app.screenName(), "PlayScreen");
        QCOMPARE(app.session().setup().seed, 6U);
    }

    void olderGameIsReachedByArrowsOrPad_data()
    {
        QTest::addColumn<bool>("usesPad");
        QTest::newRow("keyboard") << false;
        QTest::newRow("pad") << true;
    }

    void olderGameIsReachedByArrowsOrPad()
    {
        QFETCH(bool, usesPad);
        App app;
        addSuspendedGames(app, 3);
        const auto tapInput = [&](Qt::Key key, PadInput input) {
            if (usesPad)
                App::tapPad(input);
            else
                app.tap(key);
        };
        tapInput(Qt::Key_Up, PadInput::DpadUp);
        QCOMPARE(app.window().focusWidget()->objectName(), "unfinished-games");
        tapInput(Qt::Key_Return, PadInput::A);
        tapInput(Qt::Key_Down, PadInput::DpadDown);
        tapInput(Qt::Key_Down, PadInput::DpadDown);
        tapInput(Qt::Key_Return, PadInput::A);
        QTRY_COMPARE(app.screenName(), "PlayScreen");
        QCOMPARE(app.session().setup().seed, 1U);
    }

    void navigatingDuringLoadLeavesGameSuspended()
    {
        App app;
        addSuspendedGames(app, 1);
        app.router().continueGame(app.services().keeper.suspendedGames().at(0).id);
        app.router().open(PageId::Help);
        app.services().keeper.flush();
        QCOMPARE(app.screenName(), "HelpPage");
        QCOMPARE(app.services().keeper.suspendedGames().size(), 1);
    }

    void dailyChallengeFollowsMidnight()
    {
        const QDate date(2027, 3, 4);
        App app;
        app.setDateTime({date, QTime(23, 59)});
        app.trigger("daily");
        app.setDateTime(date.addDays(1).startOfDay());
        QVERIFY(app.shows(DailyWords::description(dailyOn(date.addDays(1)))));
        clickButton(app, "play");
        QCOMPARE(TableId::of(app.session().setup()), tableOf(dailyOn(date.addDays(1))));

        app.relaunch();
        QVERIFY(!app.shows("Expired"));
        app.setDateTime(date.addDays(2).startOfDay());
        QVERIFY(app.shows("Expired"));
        QVERIFY(app.click("Continue"));
        app.session().resume();
        app.lose();
        QVERIFY(app.find<QLabel>("expired") != nullptr);
        QVERIFY(app.click("Play Again"));
        QCOMPARE(TableId::of(app.session().setup()), tableOf(dailyOn(date.addDays(2))));
    }

private:
    /// The game at list index i has seed i.
    static void addSuspendedGames(App &app, int gameCount)
    {
        for (int index = 0; index < gameCount; ++index) {
            const GameLog log = playTidily(setupOf("marathon", index), 1000);
            Replay replay = Replay::of(log, log.play());
            replay.date = replay.date.addDays(-index - 1);
            app.services().keeper.setAside(replay);
        }
        app.relaunch();
    }

    static QList<int> listVisibleRows(const App &app, int gameCount)
    {
        QList<int> indexes;
        for (int index = 0; index < gameCount; ++index) {
            const auto *row = app.find<QWidget>(QString("continue-%1").arg(index));
            if (row != nullptr && row->isVisible())
                indexes << index;
        }
        return indexes;
    }

    static void clickButton(const App &app, const QString &objectName)
    {
        QTest::mouseClick(app.find<QPushButton>(objectName), Qt::LeftButton);
        App::settle();
    }
};

QUADWELL_WINDOW_SUITE(ContinueListTest)
#include "continue_list_test.moc"
