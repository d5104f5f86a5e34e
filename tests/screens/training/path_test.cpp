#include "engine/movegen/key_path.h"
#include "engine/training/learning_path.h"
#include "engine/training/lessons.h"
#include "engine/training/milestones.h"
#include "engine/training/opener_watch.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"

#include <QThreadPool>

using namespace quadwell;
using namespace quadwell::test;

const std::vector<Placed> kTkiPieces{{{PieceType::I, Orientation::North, 4, 0}},
                                     {{PieceType::L, Orientation::East, 0, 1}},
                                     {{PieceType::O, Orientation::North, 8, 0}},
                                     {{PieceType::S, Orientation::East, 6, 1}},
                                     {{PieceType::Z, Orientation::North, 4, 1}},
                                     {{PieceType::J, Orientation::South, 4, 3}},
                                     {{PieceType::T, Orientation::South, 2, 1}, Spin::Full, 0b11}};

class PathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLessonIsOnThePathOnce()
    {
        const App app;
        const std::vector<PathStep> steps = LearningPath::of(app.preferences()).steps();
        for (const Lesson &lesson : lessons())
            QCOMPARE(std::ranges::count(steps, lesson.id, &PathStep::id), 1);
    }

    void enterAlwaysLeadsToTheNextStep()
    {
        App app;
        app.trigger("training");
        QVERIFY(app.shows("Next: Moving a piece") && app.shows("0 of 20 steps"));
        app.tap(Qt::Key_Return);
        QCOMPARE(app.screenName(), "TutorialScreen");
        app.preferences().set(milestones::kTutorial, true);
        app.router().back();
        QVERIFY(app.click("Combos") && app.click("Back"));
        QVERIFY(app.shows("Next: Flat stacking") && app.shows("1 of 20 steps"));
        app.tap(Qt::Key_Return);
        QVERIFY(app.shows("Position 1 of 3") && app.shows(lessons().front().text()));
    }

    void lessonsDoneInAReleaseStayDone()
    {
        App app;
        for (const Lesson &lesson : lessons())
            app.preferences().set(Setting<bool>{"lessons/" + lesson.id}, true);
        app.trigger("training");
        QVERIFY(app.shows("13 of 20 steps") && app.shows("Next: Finesse"));
    }

    void everyStationOpens()
    {
        App app;
        const QMap<PathStep::Kind, QString> screens{{PathStep::Kind::Tutorial, "TutorialScreen"},
                                                    {PathStep::Kind::Finesse, "TaskScreen"},
                                                    {PathStep::Kind::Drill, "TrainerScreen"},
                                                    {PathStep::Kind::VersusOpener, "PlayScreen"}};
        app.trigger("training");
        QVERIFY(app.click("Your Puzzles") && app.shows("No puzzles yet."));
        for (const PathStep &step : LearningPath::of(app.preferences()).steps()) {
            if (!screens.contains(step.kind))
                continue;
            app.find<QPushButton>(step.id)->click();
            QCOMPARE(app.screenName(), screens[step.kind]);
            app.router().back();
            App::settle();
        }
    }

    void thePathHasAnEnd()
    {
        App app;
        Preferences &preferences = app.preferences();
        for (const PathStep &step : LearningPath::of(preferences).steps()) {
            if (step.kind == PathStep::Kind::Lesson)
                preferences.set(lessons()[step.lesson].done(), true);
            for (int round = 0; step.kind == PathStep::Kind::Drill && round < step.goal; ++round)
                DrillProgress(preferences).record(step.drill, 0, false);
        }
        preferences.set(milestones::kFinesseStreak, 12);
        preferences.set(milestones::kPuzzle, true);
        app.trigger("training");
        QVERIFY(app.shows("19 of 20 steps") && app.shows("Next: Open in Versus"));
        preferences.set(milestones::kVersusOpener, "tki");
        App::settle();
        QVERIFY(app.shows("You have walked the whole path"));
    }

    void anOpenerInVersusIsTicked_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("built");
        QTest::addColumn<QString>("opener");
        QTest::newRow("built") << "versus" << true << "tki";
        QTest::newRow("not built") << "versus" << false << "";
        QTest::newRow("alone") << "marathon" << true << "";
    }

    void anOpenerInVersusIsTicked()
    {
        QFETCH(QString, mode);
        QFETCH(bool, built);
        QFETCH(QString, opener);
        App app;
        Setup setup = setupOf(mode.toStdString());
        Queue order;
        for (const Placed &placed : kTkiPieces)
            order.push_back(placed.piece.type);
        while (
            !std::equal(order.begin(), order.end(), setup.firstPosition().queue.upcoming.begin()))
            ++setup.seed;
        app.router().play({.given = setup});
        App::settle();
        for (const Placed &placed : std::span(kTkiPieces).first(built ? kTkiPieces.size() : 3)) {
            const View view = View::of(app.game());
            const std::vector<Move> moves = reachableMoves(view, {});
            const auto move = std::ranges::find_if(
                moves, [&](const Move &each) { return each.piece.sameCells(placed.piece); });
            QVERIFY(move != moves.end());
            for (const KeyStep &step : findKeyPath(view, *move, {}))
                app.tapButton(step.button);
        }
        app.session().end();
        QThreadPool::globalInstance()->waitForDone();
        App::settle();
        QCOMPARE(app.preferences().get(milestones::kVersusOpener), opener);
    }
};

QUADWELL_WINDOW_SUITE(PathTest)
#include "path_test.moc"
