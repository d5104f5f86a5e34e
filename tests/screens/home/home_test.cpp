#include "engine/storage/daily_record.h"
#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/virtual_pad.h"
#include "ui/screens/home/calendar.h"
#include "ui/shell/miniature.h"
#include "ui/shell/settings.h"
#include "ui/text/daily_words.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

using namespace quadwell;
using namespace quadwell::test;

class HomeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closingLeadsToContinue_data()
    {
        QTest::addColumn<QString>("mode");
        for (const char *mode : {"marathon", "zen", "versus", "two-player", "practice"})
            QTest::newRow(mode) << mode;
    }

    void closingLeadsToContinue()
    {
        QFETCH(QString, mode);
        App app;
        app.play(mode.toStdString());
        if (mode == "two-player")
            app.tap(Qt::Key_Space);
        else
            app.stackTidily(7);
        app.tap(Qt::Key_Left);
        const Position before = app.game().position();
        app.relaunch();
        QVERIFY(app.click("Continue"));
        QCOMPARE(app.paused(), mode != "practice");
        QCOMPARE(app.game().position(), before);
    }

    void anUnwantedContinueCanBeAbandoned()
    {
        App app;
        app.play("marathon");
        app.stackTidily(3);
        app.relaunch();
        QVERIFY(app.click("Delete Game") && app.click("Cancel"));
        QCOMPARE(app.services().keeper.suspendedGames().size(), 1);
        QVERIFY(app.click("Delete Game") && app.click("Delete Game"));
        QVERIFY(!app.click("Continue"));
        app.relaunch();
        QVERIFY(!app.click("Continue"));
        QVERIFY(app.rows().isEmpty());
    }

    void theTutorialIsOfferedOnce()
    {
        App app(App::Who::Newcomer);
        app.tap(Qt::Key_Return);
        QCOMPARE(app.screenName(), "TutorialScreen");

        App other(App::Who::Newcomer);
        QVERIFY(other.click("No Thanks"));
        other.relaunch();
        QVERIFY(!other.shows("New here?"));
        other.tap(Qt::Key_Return);
        QCOMPARE(other.screenName(), "PlayScreen");
    }

    void aSecondPlayerIsAddedAndSwitchingTakesTwoPresses()
    {
        App app;
        app.tap(Qt::Key_P);
        app.tap(Qt::Key_Return);
        QTest::keyClicks(app.window().focusWidget(), "<b>Mei");
        app.tap(Qt::Key_Return);
        QCOMPARE(app.screenName(), "HomePage");
        QCOMPARE(app.services().household().current().name, "<b>Mei");
        QVERIFY(app.shows("New here?"));

        app.tap(Qt::Key_P);
        app.tap(Qt::Key_Return);
        QCOMPARE(app.services().household().current().id, kFirstPlayer);
        QCOMPARE(app.screenName(), "HomePage");

        VirtualPad pad(app.services().pads);
        pad.tap(PadInput::Y);
        pad.tap(PadInput::A);
        QCOMPARE(app.services().household().current().name, "<b>Mei");
        QVERIFY(app.click("No Thanks"));
        app.trigger("new");
        app.tap(Qt::Key_Escape);
        pad.tap(PadInput::A);
        QVERIFY(app.running());
    }

    void aGameWaitsForThePlayerWhoBeganIt()
    {
        App app;
        app.services().household().add("Mei");
        app.play("marathon");
        app.stackTidily(3);
        app.trigger("players");
        QVERIFY(app.click("Mei"));
        app.services().keeper.flush();
        QVERIFY(!app.click("Continue"));
        app.trigger("players");
        QVERIFY(app.click("Player"));
        app.services().keeper.flush();
        QVERIFY(app.click("Continue"));
        QCOMPARE(app.game().tally().pieces, 3);
    }

    void removingAPlayerAsksAndCanKeepTheScores()
    {
        App app;
        app.play("marathon");
        app.lose();
        app.trigger("players");
        QVERIFY(app.click("Remove…") && app.click("Cancel"));
        QVERIFY(app.services().household().find(kFirstPlayer));
        QVERIFY(app.click("Remove…") && app.click("Remove, Keep Scores"));
        QVERIFY(!app.services().household().find(kFirstPlayer));
        QCOMPARE(app.rows().size(), 1);
    }

    void theArrowsChooseAModeAndItsLength()
    {
        App app;
        app.trigger("new");
        for (int i = 0; i < 3; ++i)
            app.tap(Qt::Key_Down);
        QVERIFY(app.shows("Clear 40 lines"));
        app.tap(Qt::Key_Right);
        app.find<QPushButton>("length-sprint-20")->click();
        App::settle();
        for (int i = 0; i < 6; ++i)
            app.tap(Qt::Key_Left);
        app.tap(Qt::Key_Return);
        QCOMPARE(app.model().match().setup().modeId, "sprint-20");
    }

    void oneClickShowsAModeAndAnotherPlaysIt()
    {
        App app;
        app.trigger("new");
        const QWidget *zen = app.find<QWidget>("zen");
        for (const char *screen : {"ModesPage", "PlayScreen"}) {
            QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {},
                              zen->mapTo(&app.window(), zen->rect().center()));
            App::settle();
            QCOMPARE(app.screenName(), screen);
        }
        QCOMPARE(app.model().match().setup().modeId, "zen");
    }

    void everyMiniaturePlaysOnAndStaysInItsFrame()
    {
        const Look look({.themeId = "dark"});
        for (const Mode &mode : allModes()) {
            Miniature miniature(look, Setup::of(mode), 8, true);
            int locks = 0;
            for (int step = 0; step < 500; ++step) {
                const int before = miniature.match().game().tally().pieces;
                miniature.step();
                locks += int(miniature.match().game().tally().pieces > before);
                QVERIFY(miniature.match().game().board().height() < Miniature::kRowsShown);
            }
            QVERIFY2(locks > 20, mode.id.data());
        }
    }

    void theDailyPageShowsTheRunTheTableAndALineToShare()
    {
        App app;
        const QDate today = app.services().today();
        const Player mei = app.services().household().add("Mei");
        for (const auto &[player, daysAgo] :
             {std::pair<QString, int>(kFirstPlayer, 0), {kFirstPlayer, 1}, {mei.id, 1}}) {
            ScoreRow row = rowOf(900);
            row.table = tableOf(dailyOn(today.addDays(-daysAgo)));
            row.player = player;
            row.won = true;
            app.services().storage.leaderboard().add(row);
        }
        App::settle();
        QVERIFY(app.shows(DailyWords::runOfDays(2)) && app.click("Today"));
        QVERIFY(app.shows("Mei") && app.shows("Not yet"));
        QVERIFY(app.top().findChild<Calendar *>()->accessibleDescription().endsWith(
            QString::number(today.day())));
        QVERIFY(app.click("Copy to Share"));
        QVERIFY(QGuiApplication::clipboard()->text().contains(DailyWords::runOfDays(2)));
        QVERIFY(app.click("Play Again"));
        QCOMPARE(TableId::of(app.model().match().setup()), tableOf(dailyOn(today)));

        app.relaunch();
        QVERIFY(app.click("Continue"));
        app.top().restart();
        QCOMPARE(TableId::of(app.model().match().setup()), tableOf(dailyOn(today)));
    }
};

QUADWELL_WINDOW_SUITE(HomeTest)
#include "home_test.moc"
