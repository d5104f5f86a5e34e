#include "engine/formats/fumen.h"
#include "engine/movegen/key_path.h"
#include "engine/training/opener_book.h"
#include "engine/training/own_openers.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"
#include "ui/screens/training/trainer_screen.h"

#include <QClipboard>
#include <QLineEdit>

using namespace quadwell;
using namespace quadwell::test;

namespace {

const Drill kTki = Drill::ofOpener("tki");

const Trainer &trainer(const App &app)
{
    return qobject_cast<TrainerScreen *>(&app.top())->trainer();
}

void awaitTurn(const App &app)
{
    while (trainer(app).judging() || trainer(app).state() == Trainer::State::Dealing)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    App::settle();
}

void start(App &app, const Drill &drill)
{
    app.window().stage().push(
        [&] { return new TrainerScreen(app.services(), app.router(), drill, 1); });
    awaitTurn(app);
    app.click("Start");
}

/// No opener has a piece upright in the middle of the floor.
void slip(const App &app)
{
    app.tapButton(Button::Clockwise);
    app.tapButton(Button::HardDrop);
    awaitTurn(app);
}

void finish(const App &app)
{
    while (trainer(app).state() == Trainer::State::Playing) {
        const KeyPath path = keysTo(View::of(app.game()), trainer(app).attempt().nextMove());
        QVERIFY(!path.empty());
        for (const KeyStep &step : path) {
            app.tapButton(step.button);
            awaitTurn(app);
            QVERIFY(!trainer(app).slip() || step.button != Button::HardDrop);
        }
    }
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void teachesAnOpenerWithLessAndLessHelp()
    {
        App app;
        app.router().open(PageId::Openers);
        QTRY_VERIFY(app.shows("Fits 70.63% of bags"));
        QVERIFY(app.click("TKI"));
        QTRY_VERIFY(app.shows("70.63% of first bags"));
        QVERIFY(app.shows(textOf(*bookOpener("tki"))));
        app.tap(Qt::Key_Return);

        const DrillProgress progress(app.preferences());
        for (const std::size_t outlines : {7, 7, 2, 0}) {
            awaitTurn(app);
            QCOMPARE(app.board().outlines().size(), outlines);
            QCOMPARE(app.shows("Keys:"), progress.skill(kTki) == 0);
            finish(app);
            QCOMPARE(app.game().tally().tSpins, 1);
            QCOMPARE(app.shows("Learnt!"), outlines == 0);
            app.tap(Qt::Key_Return);
        }
        app.relaunch();
        QVERIFY(DrillProgress(app.preferences()).learnt(kTki));
    }

    void givesThePieceBackAndDealsTheBagAgainLater()
    {
        App app;
        start(app, kTki);
        const Position dealt = trainer(app).attempt().position();
        const Position spawned = app.game().position();
        slip(app);
        QVERIFY(app.shows("Not there."));
        QVERIFY(app.game().position() == spawned);
        QCOMPARE(app.board().marks().size(), 1U);
        finish(app);
        QVERIFY(app.board().marks().empty());
        QCOMPARE(DrillProgress(app.preferences()).skill(kTki), 0);
        QCOMPARE(DrillProgress(app.preferences()).misses(kTki), 1);

        for (const bool same : {false, true}) {
            QVERIFY(app.click("Next"));
            awaitTurn(app);
            QCOMPARE(trainer(app).attempt().position() == dealt, same);
            finish(app);
        }
    }

    void hintKeysStartFromCurrentPiecePosition()
    {
        App app;
        start(app, kTki);
        if (trainer(app).attempt().nextMove().hold) {
            app.tapButton(Button::Hold);
            awaitTurn(app);
        }
        app.tapButton(Button::Clockwise);
        KeyPath path = keysTo(View::of(app.game()), trainer(app).attempt().nextMove());
        path.pop_back();
        for (const KeyStep &step : path)
            app.tapButton(step.button);
        App::settle();
        QCOMPARE(app.find<QLabel>("feedback")->text().section('\n', -1),
                 Task::keysText(app.preferences(), {{Button::HardDrop}}));
    }

    void judgesMovesThatComeFasterThanItsAnswers()
    {
        App app;
        start(app, kTki);
        const Position spawned = app.game().position();
        for (const Button key : {Button::Clockwise, Button::Left, Button::Left, Button::HardDrop,
                                 Button::HardDrop, Button::Hold})
            app.tapButton(key);
        awaitTurn(app);
        QVERIFY(app.game().position() == spawned);
        finish(app);
    }

    void endsThePerfectClearOpenerWithAnEmptyWell()
    {
        App app;
        start(app, Drill::ofOpener("perfect-clear"));
        finish(app);
        QCOMPARE(app.game().tally().perfectClears, 1);
        QCOMPARE(app.game().tally().pieces, 10);
    }

    void theDrillHintsOnePieceAndMovesUpWhenLearnt()
    {
        App app;
        const Drill drill = Drill::perfectClear(2);
        start(app, drill);
        QCOMPARE(app.board().outlines().size(), 1U);
        QCOMPARE(app.board().outlines()[0].cells.size(), 8U);
        app.tap(Qt::Key_H);
        QCOMPARE(app.board().outlines().size(), 2U);
        QCOMPARE(app.board().outlines()[1].cells.size(), 4U);
        for (int skill = 0; skill <= DrillProgress::kLearnt; ++skill) {
            finish(app);
            QCOMPARE(app.game().board().height(), 0);
            QCOMPARE(DrillProgress(app.preferences()).skill(drill), skill);
            app.tap(Qt::Key_Return);
            awaitTurn(app);
        }
        QVERIFY(app.shows("Perfect Clear in 3"));
        QCOMPARE(trainer(app).attempt().piecesLeft(), 3);
    }

    void asksWhichOpenerFits()
    {
        App app;
        app.router().drill(Drill::whichOpener());
        for (const bool right : {true, false}) {
            QTRY_COMPARE(trainer(app).state(), Trainer::State::Asking);
            QCOMPARE(app.window().focusWidget()->objectName(), "choice0");
            const auto choice =
                std::ranges::find_if(trainer(app).choices(), [&](const Quiz::Choice &one) {
                    return one.stuck.empty() == right;
                });
            QVERIFY(app.click(nameOf(*choice->opener)));
            QVERIFY(app.shows(right ? "Now build it" : "would both have to wait"));
            finish(app);
            QCOMPARE(DrillProgress(app.preferences()).misses(trainer(app).practised()),
                     int(!right));
            QVERIFY(app.click("Next"));
        }
        QTRY_COMPARE(trainer(app).state(), Trainer::State::Asking);
        app.tap(Qt::Key_Escape);
        QCOMPARE(app.screenName(), "HomePage");
    }

    void asksMoreOftenAboutWhatWasMissed()
    {
        const App app;
        const auto timesAsked = [&] {
            Trainer asker(app.preferences(), Drill::whichOpener(), 1);
            int count = 0;
            for (int round = 0; round < 20; ++round) {
                asker.deal();
                while (asker.state() == Trainer::State::Dealing)
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                count += int(asker.practised() == kTki);
            }
            return count;
        };
        const int before = timesAsked();
        for (int round = 0; round < 5; ++round)
            DrillProgress(app.preferences()).record(kTki, 1, false);
        QVERIFY(timesAsked() > before + 4);
    }

    void trainsAPastedFumenAndRemovesIt()
    {
        App app;
        app.router().open(PageId::Openers);
        QGuiApplication::clipboard()->setText(
            *encodeFumen({{bookOpener("pelican")->drawings[0], {}, "<b>Bird</b>"}}));
        QVERIFY(app.click("Paste a Fumen"));
        QTRY_VERIFY(app.shows("called?"));
        QVERIFY(app.click("Start"));
        QTRY_VERIFY(app.shows("58.33% of first bags"));
        QVERIFY(app.click("Start"));
        finish(app);
        QCOMPARE(app.game().tally().tSpins, 1);

        app.relaunch();
        app.router().open(PageId::Openers);
        QVERIFY(app.click("<b>Bird</b>"));
        awaitTurn(app);
        QVERIFY(app.click("Overview"));
        QVERIFY(app.click("Remove"));
        QVERIFY(app.click("Remove"));
        QTRY_COMPARE(app.screenName(), "OpenersPage");
        QVERIFY(app.preferences().keys("drills").isEmpty());
    }

    void aDamagedOpenerSaysSoAndCanBeRemoved()
    {
        App app;
        const QString id = OwnOpeners(app.preferences()).add({.name = "Broken", .fumen = "v115@!"});
        app.router().open(PageId::Openers);
        QVERIFY(app.click("Broken"));
        QTRY_COMPARE(trainer(app).state(), Trainer::State::Failed);
        QVERIFY(app.shows(decodeFumen("v115@!").error));
        app.tap(Qt::Key_Space);
        QVERIFY(app.click("Remove"));
        QVERIFY(app.click("Remove"));
        QTRY_VERIFY(!OwnOpeners(app.preferences()).find(id));
    }

    void comesBackToTheCardThatWasOpened()
    {
        App app;
        app.router().open(PageId::Openers);
        QVERIFY(app.click("MKO"));
        awaitTurn(app);
        app.tap(Qt::Key_Escape);
        QCOMPARE(app.window().focusWidget()->objectName(), "mko");
    }

    void eachPlayerHasTheirOwnProgress()
    {
        const App app;
        const DrillProgress progress(app.preferences());
        progress.record(kTki, 0, false);
        app.preferences().setPlayer("other");
        QCOMPARE(progress.skill(kTki), 0);
        app.preferences().setPlayer(kFirstPlayer);
        QCOMPARE(progress.skill(kTki), 1);
        progress.record(kTki, 3, false);
        QCOMPARE(progress.skill(kTki), 0);
    }
};

QUADWELL_WINDOW_SUITE(TrainerTest)
#include "trainer_test.moc"
