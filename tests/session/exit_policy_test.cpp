#include "engine/storage/game_settings.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace quadwell;
using namespace quadwell::test;

class ExitPolicyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plansEveryExit()
    {
        using enum ExitReason;
        const ExitPlan none{{ExitAction::None}};
        const ExitPlan discard{{ExitAction::Discard}};
        const ExitPlan suspend{{ExitAction::Suspend}};
        const ExitPlan resign{{ExitAction::Resign}};
        const ExitPlan askSave{{ExitAction::Suspend, ExitAction::Discard}, true};
        const ExitPlan askResign{{ExitAction::Resign}, true};
        const auto listPlans = [](ProgressKind progress) {
            QList<ExitPlan> plans;
            for (const ExitReason reason : {Navigate, NewGame, Restart, Quit, Terminate})
                plans << planExit(progress, reason);
            return plans;
        };
        QCOMPARE(listPlans(ProgressKind::None), QList({discard, discard, none, discard, discard}));
        QCOMPARE(listPlans(ProgressKind::EditableBoard),
                 QList({suspend, askSave, none, suspend, suspend}));
        QCOMPARE(listPlans(ProgressKind::Attempt), listPlans(ProgressKind::LocalGame));
        QCOMPARE(listPlans(ProgressKind::LocalGame),
                 QList({suspend, askSave, askSave, suspend, suspend}));
        QCOMPARE(listPlans(ProgressKind::NetworkMatch),
                 QList({askResign, askResign, askResign, askResign, resign}));
    }

    void actionChosenAfterGameOverKeepsResult()
    {
        const Home home;
        Copy copy(home);
        const QUuid id = copy.playAGame().id;
        for (const ExitAction action : {ExitAction::Suspend, ExitAction::Discard})
            copy.session.exit(action);
        copy.flush();
        QCOMPARE(copy.book().rankOf(id), 1);
        QCOMPARE(copy.keeper.suspendedGames().size(), 0);
    }

    void quickRestartDiscardsOnlyAnAttempt_data()
    {
        QTest::addColumn<QByteArray>("modeId");
        QTest::addColumn<int>("expectedSuspendedCount");
        QTest::newRow("sprint") << QByteArray("sprint") << 0;
        QTest::newRow("zen") << QByteArray("zen") << 1;
        QTest::newRow("two-player") << QByteArray("two-player") << 1;
    }

    void quickRestartDiscardsOnlyAnAttempt()
    {
        QFETCH(const QByteArray, modeId);
        QFETCH(const int, expectedSuspendedCount);
        const Home home;
        Copy copy(home);
        copy.start(setupOf(modeId.constData()));
        copy.dropPieces(3);
        copy.session.restart();
        copy.flush();
        QCOMPARE(copy.keeper.suspendedGames().size(), expectedSuspendedCount);
    }

    void restartWithoutQuestionKeepsContinuedGame()
    {
        const Home home;
        Copy copy(home);
        copy.start(setupOf("zen"));
        copy.dropPieces(3);
        copy.session.leave();
        QVERIFY(copy.continueLatest());
        copy.session.restart();
        copy.session.restart();
        copy.flush();
        QCOMPARE(copy.keeper.suspendedGames().size(), 1);
        QCOMPARE(copy.keeper.suspendedGames().at(0).time, 750);
    }

    void continuedTwoPlayerMatchCountsForOriginalPair()
    {
        const Home home;
        QString secondId;
        Match savedMatch;
        {
            Copy copy(home);
            secondId = copy.storage.household().add("Mei").id;
            copy.session.start({.modeId = "two-player"});
            copy.dropPieces(2);
            copy.model.setButton(1, Button::HardDrop, true);
            copy.model.setButton(1, Button::HardDrop, false);
            savedMatch = copy.model.match();
        }
        Copy copy(home);
        Household &household = copy.storage.household();
        const QString thirdId = household.add("Kim").id;
        copy.storage.preferences().set(settings::kSecondPlayer, thirdId);
        household.rename(secondId, "May");
        QVERIFY(copy.continueLatest());
        QCOMPARE(copy.model.match(), savedMatch);
        copy.model.resign(0);
        QCOMPARE(household.wins(secondId, kFirstPlayer), 1);
        QCOMPARE(household.wins(thirdId, kFirstPlayer), 0);
        QVERIFY(copy.finished.at(0).verify());
    }

    void externalBotMatchContinuesWithCommandFromPreferences()
    {
        const Home home;
        const QString command = "\"" QUADWELL_BIN_DIR "/quadwell-cli\" bot";
        const auto advanceUntilBotHasPlaced = [](Copy &copy, int pieceCount) {
            return QTest::qWaitFor(
                [&] {
                    copy.now += 40;
                    copy.model.catchUp();
                    return copy.model.match().game(1).tally().pieces >= pieceCount;
                },
                60'000);
        };
        {
            Copy copy(home);
            copy.storage.preferences().set(settings::kOutsideBot, command);
            copy.session.start({.modeId = "versus", .opponent = Occupant::program()});
            QVERIFY(advanceUntilBotHasPlaced(copy, 4));
        }
        Copy copy(home);
        const QSignalSpy calledOff(&copy.session, &GameSession::calledOff);
        copy.storage.preferences().set(settings::kOutsideBot, home.root.filePath("missing-bot"));
        QVERIFY(copy.continueLatest());
        QTRY_COMPARE(calledOff.size(), 1);
        copy.flush();
        QCOMPARE(copy.keeper.suspendedGames().size(), 1);
        QCOMPARE(copy.book().totals().games, 0);

        copy.storage.preferences().set(settings::kOutsideBot, command);
        QVERIFY(copy.continueLatest());
        copy.session.resume();
        QVERIFY(advanceUntilBotHasPlaced(copy, 7));
        QCOMPARE(calledOff.size(), 1);
    }
};

QUADWELL_SUITE(ExitPolicyTest)
#include "exit_policy_test.moc"
