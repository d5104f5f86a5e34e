#include "engine/modes/ladder.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"
#include "ui/screens/play/key_coach.h"
#include "ui/shell/settings.h"
#include "ui/text/formats.h"

using namespace quadwell;
using namespace quadwell::test;

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChosenSeedIsMarkedAndNoScoreIsNotKept()
    {
        App app;
        app.play("marathon");
        app.model().resign(0);
        app.wait(1000);
        QVERIFY(app.rows().isEmpty());
        QVERIFY(app.click("Play Again"));
        app.lose();
        QVERIFY(app.rows().value(0).chosenStart);
    }

    void pauseFreezesAndHides()
    {
        App app;
        const auto pausedPicture = [&](std::uint64_t seed) {
            if (app.router().session() != nullptr)
                app.session().abandon();
            app.router().play({.seed = seed});
            app.tap(Qt::Key_C);
            app.tap(Qt::Key_P);
            app.board().setKeyHints({}); // they fade with use
            return app.board().grab().toImage();
        };
        QCOMPARE(pausedPicture(1), pausedPicture(2));
        const Game before = app.game();
        app.wait(10'000);
        app.tap(Qt::Key_Left);
        QVERIFY(app.game() == before);
        QVERIFY(!app.model().timer().isActive() && !app.board().frameTimer().isActive());
    }

    void resumingCountsFirst()
    {
        App app;
        app.services().countdown = true;
        app.play("marathon");
        const auto wait = [&app](Millis time) {
            app.wait(time);
            app.session().countDown();
            App::settle();
        };
        wait(kCountdown);
        QVERIFY(app.click("Pause") && app.paused());
        const Game before = app.game();
        QVERIFY(app.click("Resume"));
        for (const int count : {3, 2, 1}) {
            QCOMPARE(app.board().count(), count);
            app.tap(Qt::Key_Space);
            QVERIFY(app.paused() && !app.shows("Paused") && app.game() == before);
            wait(GameSession::kResumeBeat);
        }
        QVERIFY(app.running() && app.board().count() == 0 && app.board().hasFocus());

        const std::vector<std::function<void()>> cancellings{
            [&] { app.tap(Qt::Key_P); }, [&] { app.board().clearFocus(); }, [&] { wait(60'000); }};
        app.tap(Qt::Key_P);
        for (const auto &cancel : cancellings) {
            app.tap(Qt::Key_P);
            QCOMPARE(app.board().count(), 3);
            cancel();
            wait(1500);
            QVERIFY(app.paused() && app.shows("Paused") && app.board().count() == 0);
        }
    }

    void theCountAfterAPauseIsHeard()
    {
        App app;
        app.preferences().set(settings::kMusicOn, false);
        app.services().countdown = true;
        app.play("marathon");
        app.wait(kCountdown);
        app.tap(Qt::Key_P);
        app.services().sound.enable();
        QTRY_VERIFY_WITH_TIMEOUT(!app.services().sound.busy(), 60'000);
        app.session().resume();
        QVERIFY(app.paused() && app.services().sound.busy());
    }

    void nothingCountsWhereNothingFalls()
    {
        App app;
        app.services().countdown = true;
        app.play("practice");
        app.session().pause();
        app.session().resume();
        QVERIFY(app.running());
    }

    void hintsFadeForEachPlayerAndAreSavedAtTheEnd()
    {
        App app;
        const auto opacityOf = [&app](const QString &title) {
            return std::ranges::find(app.board().keyHints(), title, &KeyHint::title)->opacity;
        };
        app.play("marathon");
        QCOMPARE(app.board().keyHints().size(), 5U);
        for (int piece = 0; piece < KeyCoach::kUsesToLearn; ++piece)
            app.tap(Qt::Key_Space);
        QCOMPARE(opacityOf("Hard drop"), 0);
        QCOMPARE(opacityOf("Hold"), 1);
        QVERIFY(!app.preferences().keys("progress").contains("used-hard-drop"));
        app.lose();
        app.relaunch();
        app.play("marathon");
        QCOMPARE(opacityOf("Hard drop"), 0);
        for (int games = 1; games < KeyCoach::kGamesToKnowTheKeys; ++games) {
            app.lose();
            app.play("marathon");
        }
        QVERIFY(app.board().keyHints().empty());

        app.lose();
        app.services().household().choose(app.services().household().add("Bo").id);
        app.play("marathon");
        QCOMPARE(opacityOf("Hard drop"), 1);
        QVERIFY(app.board().sideNotes().empty());
    }

    void passingTheBestIsMarked()
    {
        App app;
        app.play("marathon");
        app.lose();
        app.play("marathon");
        QCOMPARE(app.board().sideNotes().front().tone, SideNote::Tone::Plain);
        app.stackTidily(20);
        QCOMPARE(app.board().sideNotes().front().tone, SideNote::Tone::Good);
    }

    void racesShowSplitsAgainstTheBest()
    {
        for (const char *mode : {"sprint-20", "dig-10"}) {
            App app;
            app.play(mode);
            app.stackTidily(1000, 200);
            QVERIFY(app.board().splits().back().lead.isEmpty());
            const Millis best = app.game().time();
            app.services().keeper.flush();
            QVERIFY(app.click("Play Again"));
            app.stackTidily(1000, 300);
            QCOMPARE(app.board().splits().size(), 2U);
            QTRY_COMPARE(app.board().splits().back().lead, formatLead(app.game().time() - best));
        }
    }

    void neitherOfTwoPeopleIsMadeToResign()
    {
        App app;
        app.play("two-player");
        QVERIFY(!app.action("end")->isEnabled());
        app.tap(Qt::Key_P);
        QVERIFY(app.paused() && !app.click("End Game"));
    }

    void modesEndOnTheirResults_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("headline");
        QTest::newRow("sprint") << "sprint" << "Finished!";
        QTest::newRow("dig") << "dig" << "Finished!";
        QTest::newRow("time-attack") << "time-attack" << "Finished!";
    }

    void modesEndOnTheirResults()
    {
        QFETCH(QString, mode);
        QFETCH(QString, headline);
        App app;
        app.play(mode.toStdString());
        app.stackTidily(1000, 900);
        QVERIFY(app.shows(headline));
        QCOMPARE(app.rows(qPrintable(mode)).size(), 1);
    }

    void sprintShowsTheLeadOverTheBest()
    {
        App app;
        app.play("sprint");
        app.stackTidily(1000, 300);
        app.services().keeper.flush();
        QVERIFY(app.click("Play Again"));
        // The best run is read in the background.
        while (app.running() && app.board().sideNotes().size() < 2)
            app.stackTidily(app.game().tally().pieces + 1, 200);
        const SideNote lead = app.board().sideNotes().back();
        QCOMPARE(lead.title, "Ahead");
        QCOMPARE(lead.value,
                 QChar(0x2212) + QString::number((app.game().tally().pieces - 1) / 10.0, 'f', 2));
    }

    void aGameThatEndsUnderAPageStillShowsItsResults()
    {
        App app;
        app.play("versus");
        app.trigger("help");
        app.model().resign(1);
        app.tap(Qt::Key_Escape);
        QVERIFY(app.shows("You win!"));
    }

    void theBotIsNotShownThePlayersBest()
    {
        App app;
        app.play("marathon");
        app.lose();
        app.play("marathon");
        QCOMPARE(app.board().sideNotes().size(), 1U);
        app.session().abandon();
        app.trigger("watch");
        QVERIFY(app.running() && app.board().sideNotes().empty());
    }

    void versusCountsALoss()
    {
        App app;
        app.play("versus");
        app.lose();
        QVERIFY(app.shows("Pip wins"));
        QCOMPARE(app.services().scores().totals().versus.at(occupantOf(1)).losses, 1);
    }

    void anOutsideBotThatCannotStartIsNoWin()
    {
        App app;
        chooseOpponent(app.preferences(), Occupant::program());
        app.preferences().set(settings::kOutsideBot, "/no/such/bot --fast");
        app.play("versus");
        QTRY_VERIFY(app.shows("could not be started"));
        QCOMPARE(app.screenName(), "ModesPage");
        QCOMPARE(app.services().scores().totals().games, 0);
        App::settle();
        const QWidget *banner = app.window().findChild<QLabel *>("banner");
        QCOMPARE_LT(app.top().geometry().bottom(), banner->y());
        app.tap(Qt::Key_Escape);
        QCOMPARE(app.screenName(), "HomePage");
    }

    void anUnfinishedRaceShowsItsProgressAndNoTime()
    {
        App app;
        app.play("dig");
        app.lose();
        QVERIFY(app.shows("0/18"));
    }

    void scoreLevelAndGameOverReachScreenReaders()
    {
        App app;
        app.play("marathon");
        app.lose();
        QCOMPARE(app.board().accessibleDescription(),
                 QString("Game over, Score %1, Level 1, Lines 0").arg(app.game().tally().score));
    }
};

QUADWELL_WINDOW_SUITE(PlayTest)
#include "play_test.moc"
