#include "engine/storage/game_settings.h"
#include "engine/training/finesse_counts.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

class GameSessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOutsideBotThatDiesInAPauseStillGivesAResult()
    {
        if (QSysInfo::productType() == "windows")
            QSKIP("this system has no sh");
        const Home home;
        Copy copy(home);
        const QString pidFile = home.root.filePath("pid");
        chooseOpponent(copy.storage.preferences(), Occupant::program());
        copy.storage.preferences().set(settings::kOutsideBot, "sh -c \"echo $$ > " + pidFile
                                                                  + "; exec " QUADWELL_BIN_DIR
                                                                    "/quadwell-cli bot\"");
        const QSignalSpy notices(&copy.session, &GameSession::notice);
        copy.session.start({.modeId = "versus"});
        const auto botHasMoved = [&copy] {
            copy.now += 40;
            copy.model.catchUp();
            return copy.model.match().game(1).tally().pieces > 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(botHasMoved(), 60'000);
        copy.session.pause();
        QCOMPARE(QProcess::execute("sh", {"-c", "kill -9 " + readAll(pidFile).trimmed()}), 0);
        QTRY_VERIFY(copy.session.result());
        QCOMPARE(copy.book().totals().versus.at(Occupant::program()).wins, 1);
        QCOMPARE(notices.size(), 1);
    }

    void aBotThatCannotPlayGivesACauseAndNoResult_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("previews");
        QTest::newRow("missing") << "/no/such/bot" << 5;
        QTest::newRow("quits at once") << "true" << 5;
        QTest::newRow("no previews") << QUADWELL_BIN_DIR "/quadwell-cli bot" << 0;
    }

    void aBotThatCannotPlayGivesACauseAndNoResult()
    {
        QFETCH(QString, command);
        QFETCH(int, previews);
        const Home home;
        Copy copy(home);
        chooseOpponent(copy.storage.preferences(), Occupant::program());
        copy.storage.preferences().set(settings::kOutsideBot, command);
        const QSignalSpy calledOff(&copy.session, &GameSession::calledOff);
        copy.session.start({.modeId = "versus", .difficulty = Difficulty{.previews = previews}});
        QTRY_COMPARE(calledOff.size(), 1);
        copy.flush();
        QVERIFY(!copy.session.result() && copy.keeper.suspendedGames().isEmpty());
        QCOMPARE(copy.book().totals().games, 0);
    }

    void aNameIsSavedOnceAndAlsoWhenNobodySaysSo()
    {
        const Home home;
        QUuid id;
        {
            Copy copy(home);
            id = copy.playAGame().id;
            const QSignalSpy changes(&copy.storage.leaderboard(), &Leaderboard::changed);
            for (const char *typed : {"A", "Ad", "Ada"})
                copy.session.rename(typed);
            QCOMPARE(changes.size(), 0);
            QCOMPARE(copy.session.result()->replay.player(), "Ada");
        }
        QCOMPARE(Copy(home).book().find(id)->name, "Ada");
    }

    void aRestartKeepsNothingButTheFinesseMisses()
    {
        const Home home;
        Copy copy(home);
        copy.session.start({.modeId = "sprint", .countdown = 0});
        const Piece piece = copy.model.match().game().piece().value();
        for (const Button button : {Button::Left, Button::Right, Button::HardDrop}) {
            copy.model.setButton(0, button, true);
            copy.model.setButton(0, button, false);
        }
        copy.session.restart();
        copy.flush();
        QCOMPARE(copy.model.match().game().tally().pieces, 0);
        QCOMPARE(FinesseCounts(copy.storage.preferences()).misses(piece), 1);
        QCOMPARE(Home::list(home.folders.unfinished(), '*' + kReplaySuffix).size(), 1);
        QCOMPARE(copy.book().totals().games, 0);
    }

    void aContinuedGameKnowsItsEarlierLocks()
    {
        const Home home;
        {
            Copy copy(home);
            copy.start(setupOf("marathon"));
            copy.dropPieces(3);
        }
        Copy copy(home);
        QVERIFY(copy.continueLatest());
        copy.session.resume();
        copy.dropPieces(2);
        copy.session.end();
        QCOMPARE(copy.session.result()->locks.size(), 5U);
        QCOMPARE(copy.session.rank(), 1);
    }

    void aPracticeBoardIsKeptOnceItIsTouched()
    {
        const Home home;
        Copy copy(home);
        for (const int pieces : {0, 1}) {
            copy.session.start({.modeId = "practice"});
            copy.dropPieces(pieces);
            QCOMPARE(copy.session.atStake(), pieces > 0);
            copy.session.leave();
            QCOMPARE(copy.keeper.suspendedGames().size(), pieces);
        }
    }

    void theKeeperSaysWhatQuittingWouldLose()
    {
        const Home home;
        Copy copy(home);
        {
            const WriteFault fault(WriteFault::ReadOnlyFolders, home);
            if (!fault.works())
                QSKIP("this system cannot be made to refuse writes");
            const Replay ended = copy.playAGame();
            copy.start(setupOf("zen"));
            copy.flush();
            QCOMPARE(copy.keeper.unsaved().ended, QList{ended});
            QCOMPARE(copy.keeper.unsaved().unfinished.size(), 1);
        }
        copy.flush();
        QVERIFY(!copy.keeper.unsaved().any());
    }
};

QUADWELL_SUITE(GameSessionTest)
#include "game_session_test.moc"
