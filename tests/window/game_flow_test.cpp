#include "tests/support/app.h"

#include <QLineEdit>
#include <QTableView>

using namespace quadwell;
using test::App;

class GameFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enterPlaysAndTheScoreSurvivesARestart()
    {
        App app;
        app.tap(Qt::Key_Return);
        app.lose();
        const auto score = app.game().tally().score;
        QVERIFY(app.shows("Your first result"));
        QTest::keyClicks(app.find<QLineEdit>("name"), "<b>Ann");

        app.relaunch();
        app.tap(Qt::Key_H, Qt::ControlModifier);
        const QAbstractItemModel *table = app.find<QTableView>("rows")->model();
        QCOMPARE(table->rowCount(), 1);
        QCOMPARE(table->index(0, 1).data().toString(), "<b>Ann");
        QCOMPARE(table->index(0, 2).data().toString(), QString::number(score));
    }

    void aGameThatStartsBeneathAPageWaits()
    {
        App app;
        app.play("marathon");
        app.trigger("help");
        app.router().session()->restart();
        App::settle();
        QVERIFY(app.paused());
    }

    void menuItemsAreEnabledOnlyWhenTheyApply()
    {
        App app;
        const auto enabled = [&] {
            return QList{app.action("pause")->isEnabled(), app.action("restart")->isEnabled(),
                         app.action("end")->isEnabled()};
        };
        QCOMPARE(enabled(), QList({false, false, false}));
        app.play("marathon");
        QCOMPARE(enabled(), QList({true, true, true}));
        app.trigger("help");
        QCOMPARE(enabled(), QList({false, false, false}));
        app.tap(Qt::Key_Escape);
        app.trigger("pause");
        app.lose();
        QCOMPARE(enabled(), QList({false, true, false}));
    }

    void abandoningAsksFirst()
    {
        App app;
        app.play("marathon");
        app.tap(Qt::Key_Space);
        app.trigger("restart");
        QVERIFY(app.click("Cancel"));
        QCOMPARE(app.game().tally().pieces, 1);

        app.trigger("new");
        QVERIFY(app.click("Sprint"));
        QCOMPARE(app.model().match().setup().modeId, "marathon");
        QVERIFY(app.click("Discard and Start New"));
        QCOMPARE(app.model().match().setup().modeId, "sprint");
        QVERIFY(app.running());
        QVERIFY(app.rows().isEmpty());
    }

    void restartCanSaveOrDiscardTwoPlayerMatch()
    {
        App app;
        app.play("two-player");
        for (const char *answer : {"Save and Restart", "Discard and Restart"}) {
            app.tap(Qt::Key_Space);
            app.trigger("restart");
            QVERIFY(app.click(answer));
            QVERIFY(app.running());
            QCOMPARE(app.game().tally().pieces, 0);
            QCOMPARE(app.services().keeper.suspendedGames().size(), 1);
        }
    }

    void aResumedGameIsRankedOnceAndMarked()
    {
        App app;
        app.play("marathon");
        app.stackTidily(3);
        app.play("sprint");
        QVERIFY(app.click("Save and Start New"));
        app.session().abandon();
        app.relaunch();
        app.tap(Qt::Key_Return);
        app.tap(Qt::Key_Return);
        app.lose();
        app.relaunch();
        QCOMPARE(app.rows().size(), 1);
        QVERIFY(app.rows().first().resumed);
        QVERIFY(!app.click("Continue"));
    }

    void aGameThatMakesWayForALessonSaysWhereItWent()
    {
        App app;
        app.play("marathon");
        app.trigger("training");
        app.tap(Qt::Key_Return);
        QVERIFY(app.shows("Continue"));
        QCOMPARE(app.services().keeper.suspendedGames().size(), 1);
    }

    void theWindowRemembersItsSize()
    {
        App app;
        app.window().resize(555, 600);
        app.relaunch();
        QCOMPARE(app.window().size(), QSize(555, 600));
    }
};

QUADWELL_WINDOW_SUITE(GameFlowTest)
#include "game_flow_test.moc"
