#include "engine/movegen/key_path.h"
#include "engine/movegen/view.h"
#include "engine/training/finesse_counts.h"
#include "engine/training/milestones.h"
#include "tests/support/app.h"
#include "ui/screens/training/demonstration.h"
#include "ui/screens/training/finesse_task.h"
#include "ui/screens/training/lesson_task.h"
#include "ui/screens/training/puzzle_task.h"

using namespace quadwell;
using test::App;

class TrainingTest : public QObject {
    Q_OBJECT

    static void pressKeys(const App &app, const std::vector<FinesseKey> &keys)
    {
        for (const FinesseKey key : keys) {
            for (int i = 0; i < (key.toWall ? kRows : 1); ++i)
                app.tapButton(key.button);
        }
        App::settle();
    }

    /// With the directions really held, as finesse needs.
    static void playShortest(App &app, const Piece &target)
    {
        for (const FinesseKey key : shortestKeys(target)) {
            if (key.toWall) {
                const int arrow = key.button == Button::Left ? Qt::Key_Left : Qt::Key_Right;
                app.press(arrow);
                app.wait(500);
                app.release(arrow);
            } else {
                app.tapButton(key.button);
            }
        }
        app.tap(Qt::Key_Space);
    }

private Q_SLOTS:
    void everyLessonIsSolvedThroughTheWindow()
    {
        App app;
        app.trigger("training");
        for (const Lesson &lesson : lessons()) {
            QVERIFY2(app.click(lesson.title()), qPrintable(lesson.id));
            for (std::size_t i = 0; i < lesson.positions.size(); ++i) {
                QVERIFY2(app.shows(lesson.text(i)), qPrintable(lesson.id));
                for (const Exercise::Step &step : lesson.positions[i].exercise.solve())
                    pressKeys(app, step.keys);
                QVERIFY2(app.shows("Well done!"), qPrintable(lesson.id));
                app.tap(Qt::Key_Return);
            }
            QCOMPARE(app.screenName(), "TrainingPage");
        }
        app.relaunch();
        for (const Lesson &lesson : lessons())
            QVERIFY(app.preferences().get(lesson.done()));
        QCOMPARE(app.services().scores().totals().games, 0);
    }

    void aLessonShowsItsMoveAndThenHandsOver()
    {
        App app;
        app.router().train(std::make_shared<LessonTask>(app.preferences(), 8));
        const Board start = app.game().board();
        QVERIFY(app.click("Watch the Move"));
        auto &demonstration = *app.top().findChild<Demonstration *>();
        app.tap(Qt::Key_Space);
        QCOMPARE(app.game().board(), start);
        while (demonstration.keysLeft())
            demonstration.step();
        QCOMPARE(app.game().tally().tSpins, 1);
        QVERIFY(app.shows("Now you."));
        demonstration.step();
        QCOMPARE(app.game().board(), start);
        QCOMPARE(lessons()[8].solvedCount(app.preferences()), 0);

        QVERIFY(app.click("Watch the Move"));
        demonstration.step();
        app.tap(Qt::Key_Return);
        QVERIFY(!demonstration.running());
        pressKeys(app, lessons()[8].positions[0].exercise.solve().front().keys);
        QVERIFY(app.shows("Well done!"));

        app.relaunch();
        app.router().train(std::make_shared<LessonTask>(app.preferences(), 8));
        QVERIFY(app.shows("Position 2 of 3"));
    }

    void lessonHintStartsFromCurrentPiecePosition()
    {
        App app;
        app.router().train(std::make_shared<LessonTask>(app.preferences(), 0));
        const Exercise::Step step = lessons()[0].positions[0].exercise.solve().front();
        const auto getHint = [&] { return app.find<QLabel>("feedback")->text(); };
        app.tapButton(Button::Right);
        app.tap(Qt::Key_H);
        App::settle();
        QCOMPARE(getHint(), Task::keysText(app.preferences(), step.findKeys(app.game())));
        QVERIFY(getHint() != Task::keysText(app.preferences(), step.keys));

        std::vector<FinesseKey> keys = step.findKeys(app.game());
        keys.pop_back();
        pressKeys(app, keys);
        QCOMPARE(getHint(), Task::keysText(app.preferences(), {{Button::HardDrop}}));
        app.tapButton(Button::HardDrop);
        QCOMPARE(app.game().board(), step.after.board);
    }

    void puzzleHintFollowsHold()
    {
        const Move throughHold{{PieceType::I, Orientation::North, 1, 0}, Spin::None, true};
        const Move direct{{PieceType::O, Orientation::North, 0, 0}};
        const std::tuple<Move, QString, QString> cases[]{
            {throughHold, "Use Hold first.", ""},
            {direct, "", "Undo first: the hint starts from an earlier move."}};
        for (const auto &[answer, expectedBeforeHold, expectedAfterHold] : cases) {
            App app;
            const Puzzle puzzle{.setup = practiceSetup(test::positionOf({}, "OI")),
                                .answer = answer};
            app.router().train(
                std::make_shared<PuzzleTask>(app.preferences(), std::vector{puzzle}, nullptr));
            app.tap(Qt::Key_H);
            App::settle();
            QCOMPARE(app.find<QLabel>("feedback")->text(), expectedBeforeHold);
            app.tapButton(Button::Hold);
            QCOMPARE(app.find<QLabel>("feedback")->text(), expectedAfterHold);
        }
    }

    void finesseHintReturnsPieceToSpawn()
    {
        App app;
        app.router().train(std::make_shared<FinesseTask>(app.preferences(), 7));
        const std::optional<Piece> spawned = app.game().piece();
        app.tap(Qt::Key_Left);
        app.tap(Qt::Key_H);
        App::settle();
        QCOMPARE(app.game().piece(), spawned);
        QVERIFY(app.find<QLabel>("feedback")->text().startsWith("Keys: "));
    }

    void everyPositionCanBeShown()
    {
        const App app;
        GameModel model(app.services().clock);
        Demonstration demonstration(model, nullptr);
        for (std::size_t index = 0; index < lessons().size(); ++index) {
            LessonTask task(app.preferences(), index);
            for (const auto &[text, exercise] : lessons()[index].positions) {
                demonstration.start(task.setup(), task.demonstration());
                while (demonstration.running())
                    demonstration.step();
                QCOMPARE(model.match().game().board(), exercise.solve().back().after.board);
                task.advance();
            }
        }
    }

    void aLessonShowsOnlyItsOwnPieces()
    {
        App app;
        const auto task = std::make_shared<LessonTask>(app.preferences(), 0);
        app.router().train(task);
        for (const int shown : {3, 2, 1, 0}) {
            QCOMPARE(task->piecesShown(app.game()), shown);
            app.tap(Qt::Key_Space);
        }
    }

    void finesseGivesThePieceBackAndNamesTheKeys()
    {
        App app;
        app.router().train(std::make_shared<FinesseTask>(app.preferences(), 7));
        const Piece target = app.board().marks().front().piece;
        app.tap(Qt::Key_Left);
        app.tap(Qt::Key_Right);
        playShortest(app, target);
        QVERIFY(app.shows("Too many keys.\nKeys: "));
        QCOMPARE(app.board().marks().front().piece, target);
        for (int streak = 1; streak <= 15; ++streak) {
            playShortest(app, app.board().marks().front().piece);
            QVERIFY(app.shows(QString("Streak: %1").arg(streak)));
        }
        QCOMPARE(app.preferences().get(milestones::kFinesseStreak), 15);
    }

    void finesseDrillsWhatIsMissed()
    {
        App app;
        const Piece weak{PieceType::S, Orientation::West, 7, 9};
        FinesseCounts(app.preferences()).addMisses(weak, 5);
        FinesseTask task(app.preferences(), 1);
        int drilled = 0;
        for (int i = 0; i < 100; ++i, task.advance())
            drilled +=
                int(task.marks(app.game(), false).front().piece.sameCells(weak.moved(0, -8)));
        QVERIFY2(drilled > 10, qPrintable(QString::number(drilled))); // under one by chance
    }
};

QUADWELL_WINDOW_SUITE(TrainingTest)
#include "training_test.moc"
