#include "engine/storage/daily_record.h"
#include "engine/storage/game_settings.h"
#include "tests/support/app.h"
#include "ui/input/game_controls.h"
#include "ui/screens/play/play_screen.h"
#include "ui/screens/play/seat_names.h"
#include "ui/text/daily_words.h"
#include "ui/text/formats.h"

#include <QClipboard>
#include <QLineEdit>

using namespace quadwell;
using namespace quadwell::test;

namespace {

void type(const App &app, const char *text)
{
    for (const char letter : std::string_view(text))
        QTest::keyClick(app.window().windowHandle(), letter);
    App::settle();
}

void compose(const QString &preedit, const QString &commit = {})
{
    QInputMethodEvent event(preedit, {});
    event.setCommitString(commit);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
    App::settle();
}

void sprint(App &app, Millis timePerPiece)
{
    app.play("sprint-20");
    app.stackTidily(1000, timePerPiece);
    app.wait(PlayScreen::kQuietTime);
}

QString nameOfCurrent(const App &app)
{
    return app.services().household().current().name;
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hammeredKeysTypeNothingAndANameIsSavedWithEnter_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char *name : {"Zoe", "Rex", "Cap Max"})
            QTest::newRow(name) << QByteArray(name);
    }

    void hammeredKeysTypeNothingAndANameIsSavedWithEnter()
    {
        QFETCH(QByteArray, name);
        App app;
        app.play("marathon");
        while (app.running())
            app.tapButton(Button::HardDrop);
        app.wait(PlayScreen::kResultsDelay);
        for (int round = 0; round < 10; ++round) {
            type(app, "zx c");
            app.tap(Qt::Key_Down);
            compose("z");
            app.wait(300);
        }
        app.wait(PlayScreen::kQuietTime);
        type(app, " ");
        type(app, name);
        app.tap(Qt::Key_Return);
        QCOMPARE(nameOfCurrent(app), name);
        QCOMPARE(app.rows().value(0).name, name);
        QVERIFY(!app.running());
        app.tap(Qt::Key_Return);
        QVERIFY(app.running());
    }

    void theRestartKeyRestartsWhenHeldAndTypesWhenTapped()
    {
        App app;
        app.play("marathon");
        app.lose();
        QWindow *window = app.window().windowHandle();
        const QLineEdit *field = app.find<QLineEdit>("name");
        const QTimer &restart = app.board().findChild<GameControls *>()->restartTimer();
        QTest::keyPress(window, 'r');
        QVERIFY(restart.isActive());
        QCOMPARE(field->text(), "");
        QTest::keyPress(window, 'o'); // before the first is let go
        QTest::keyRelease(window, 'r');
        QTest::keyRelease(window, 'o');
        QVERIFY(!restart.isActive());
        QTest::keyPress(window, 'r');
        QVERIFY(!restart.isActive());
        QCOMPARE(field->text(), "ror");
    }

    void aBuildKeepsTheTextAndTheComposition()
    {
        App app;
        app.play("marathon");
        app.lose();
        type(app, "Li");
        app.top().rebuild();
        compose("lei");
        const QPointer field = app.find<QLineEdit>("name");
        app.top().rebuild();
        App::settle();
        QVERIFY(field != nullptr && field->hasFocus());
        compose({}, "雷");
        app.tap(Qt::Key_Return);
        QCOMPARE(nameOfCurrent(app), "Li雷");
    }

    void aPadGivesAName()
    {
        App app;
        app.play("marathon");
        app.lose();
        for (const PadInput input :
             {PadInput::A, PadInput::A, PadInput::DpadRight, PadInput::A, PadInput::Start})
            App::tapPad(input);
        QCOMPARE(nameOfCurrent(app), "Ab");
        QVERIFY(!app.running());
    }

    void aPadTypesTheSignsOfAPattern()
    {
        App app;
        app.play("marathon");
        app.lose();
        App::tapPad(PadInput::A);
        for (const char *key : {"Symbols", "*", "[", "Symbols", "4"})
            QVERIFY2(app.click(key), key);
        QCOMPARE(app.find<QLineEdit>("name")->text(), "*[4");
    }

    void aRecordMustBeatAnotherScore()
    {
        App app;
        const auto playAndGiveUp = [&app](int pieceCount) {
            app.play("marathon");
            app.stackTidily(pieceCount);
            app.session().end();
            app.wait(3000);
            App::settle();
        };
        playAndGiveUp(1);
        QCOMPARE(app.rows().size(), 1);
        QCOMPARE(app.shows("Your first result"), true);
        QCOMPARE(app.shows("★"), false);
        app.services().household().choose(app.services().household().add("Bo").id);
        playAndGiveUp(3);
        QCOMPARE(app.shows("★ New record!"), true);
    }

    void aBestIsMeasuredAgainstThePlayersOwn()
    {
        App app;
        Household &household = app.services().household();
        household.rename(household.current().id, "Mei");
        const QString mei = household.current().id;
        sprint(app, 100);
        household.choose(household.add("Bo").id);
        sprint(app, 300);
        const Millis before = app.game().time();
        QVERIFY(app.shows("Your first result · Rank 2"));
        sprint(app, 200);
        QVERIFY(app.shows(QString("Your best, by %1 s · Rank 2")
                              .arg(formatDecimal(double(before - app.game().time()) / 1000, 2))));

        QVERIFY(app.click("Played by Bo") && app.click("Mei"));
        QCOMPARE(app.rows("sprint-20").value(1).player, mei);
        QVERIFY(app.shows("Rank 2 · Your best is"));
    }

    void detailsUnfoldAndNothingIsZero()
    {
        App app;
        app.play("marathon");
        app.lose();
        QVERIFY(!app.shows("Keys/piece") && !app.shows("Lines"));
        QVERIFY(app.click("Details"));
        QVERIFY(app.shows("Keys/piece") && !app.shows("Quad") && !app.shows("T-spin"));
        QVERIFY(app.click("Home"));
        QCOMPARE(app.screenName(), "HomePage");
    }

    void newBadgesShowOnce()
    {
        App app;
        sprint(app, 200);
        QTRY_VERIFY(app.shows("New badge"));
        app.play("marathon");
        app.lose();
        QTRY_VERIFY(!app.services().achievements.busy());
        App::settle();
        QVERIFY(!app.shows("New badge"));
    }

    void aCompletedDailyCanBeShared()
    {
        App app;
        const Daily daily = dailyOn(app.services().today());
        Setup easy = daily.setup();
        easy.rules.goal = {.lines = 1};
        easy.start.reset();
        app.router().play({.given = easy});
        App::settle();
        app.stackTidily(1000);
        QVERIFY(app.shows(DailyWords::runOfDays(1)));
        QVERIFY(app.click("Copy to Share"));
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 DailyWords::shareText(daily, app.game().tally().score, app.game().time(), 1));
    }

    void theTwoSidesNeverShareAColour()
    {
        App app;
        Household &household = app.services().household();
        for (int colour = 0; colour < Player::kColours; ++colour) {
            household.setColour(household.current().id, colour);
            app.play("versus");
            const SeatNames names{app.services(), app.session()};
            QCOMPARE(names.colour(0), app.services().look.theme().tiles[colour]);
            QVERIFY(names.colour(1).isValid() && names.colour(1) != names.colour(0));
        }
    }

    void twoPeopleSeeTheWinnerAndTheirTally()
    {
        App app;
        Household &household = app.services().household();
        household.rename(household.current().id, "Mei");
        app.preferences().set(settings::kSecondPlayer, household.add("Bo").id);
        for (const int loser : {0, 1, 0}) {
            app.play("two-player");
            app.model().resign(loser);
            app.wait(PlayScreen::kResultsDelay);
        }
        App::settle();
        QVERIFY(app.shows("Bo wins!"));
        QVERIFY(app.shows("Matches won: Mei 1, Bo 2"));
    }
};

QUADWELL_WINDOW_SUITE(ResultsTest)
#include "results_test.moc"
