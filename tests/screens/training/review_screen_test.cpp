#include "engine/movegen/key_path.h"
#include "tests/support/app.h"
#include "tests/support/suite.h"
#include "ui/screens/training/comparison_view.h"
#include "ui/screens/training/habits_page.h"
#include "ui/screens/training/move_chart.h"
#include "ui/screens/training/review_screen.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr int kPatience = 60'000;

/// Pieces are dropped where they appear, until so many have locked or the game is lost.
GameLog dropping(const Setup &setup, int pieces)
{
    GameLog log{.setup = setup};
    Match match(setup);
    Events events;
    for (int i = 0; i < 2 * pieces && !match.over(); ++i) {
        log.endTime += 100;
        log.inputs.push_back({log.endTime, 0, KeyChange{Button::HardDrop, i % 2 == 0}});
        match.apply(log.inputs.back(), events);
    }
    return log;
}

GameLog lostGame()
{
    return dropping(setupOf("marathon"), 30);
}

const ReviewScreen &finished(const App &app)
{
    if (!QTest::qWaitFor([&] { return app.shows("Accuracy"); }, kPatience))
        qFatal("The review did not finish");
    App::settle();
    return *qobject_cast<ReviewScreen *>(&app.top());
}

const Comparison &wells(const App &app)
{
    return app.top().findChild<ComparisonView *>()->comparison();
}

void play(const App &app, const Move &move)
{
    if (move.piece.type != app.game().piece()->type)
        app.tapButton(Button::Hold);
    for (const KeyStep &step : findKeyPath(View::of(app.game()), {move.piece, move.spin}, {}))
        app.tapButton(step.button);
}

} // namespace

class ReviewScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theResultsCarryTheFirstFindingWithoutMoving()
    {
        App app;
        app.play("marathon");
        app.lose();
        const auto *line = app.find<QLabel>("coach");
        const auto *button = app.find<QPushButton>("review");
        const QPoint before = button->mapTo(&app.window(), QPoint());
        QTRY_VERIFY_WITH_TIMEOUT(line->text().startsWith("Coach, on move"), kPatience);
        App::settle();
        QCOMPARE(button->mapTo(&app.window(), QPoint()), before);
        const QString said = line->text();
        QVERIFY(app.click("Review"));
        const ReviewScreen &screen = finished(app);
        QVERIFY(said.contains(QString("move %1:").arg(screen.placement() + 1)));
    }

    void keysPadAndMouseStepThroughTheGame()
    {
        App app;
        app.router().review(lostGame());
        const ReviewScreen &screen = finished(app);
        const Review &review = *screen.review();
        const Review::Moment &first = review.moments.at(0);
        QCOMPARE(screen.placement(), first.index);
        QVERIFY(wells(app).played.pieces.at(0).cells == first.judgement.played.piece.cells());
        QVERIFY(wells(app).other.pieces.at(0).cells == first.judgement.better.piece.cells());
        QVERIFY(app.shows(Reasons::finding(review, first).advice));

        app.tap(Qt::Key_Home);
        app.tap(Qt::Key_Right);
        QCOMPARE(screen.placement(), 1);
        QVERIFY(app.shows("Move 2 of"));
        QCOMPARE(wells(app).played.board, review.placements[1].position.board);
        App::tapPad(PadInput::DpadLeft);
        QCOMPARE(screen.placement(), 0);

        auto *chart = app.find<MoveChart>("chart");
        QTest::mouseClick(chart, Qt::LeftButton, {}, {int(chart->xOf(6)), chart->height() * 2 / 3});
        QCOMPARE(screen.placement(), 6);
        app.find<QPushButton>("stop0")->click();
        QCOMPARE(screen.placement(), first.index);
        app.tap(Qt::Key_Return);
        QCOMPARE(screen.placement(), review.moments[1 % review.moments.size()].index);
        app.tap(Qt::Key_PageUp);
        QCOMPARE(screen.placement(), first.index);
    }

    void theBetterLineIsPlayedOutBesideTheGame()
    {
        App app;
        app.router().review(lostGame());
        const ReviewScreen &screen = finished(app);
        const Review::Moment &first = screen.review()->moments.at(0);
        QVERIFY(first.line.size() > 2);
        app.find<QPushButton>("playOut")->click();
        auto *stepper = screen.findChild<QTimer *>(QString(), Qt::FindDirectChildrenOnly);
        for (std::size_t step = 1; step < first.line.size(); ++step) {
            QVERIFY(wells(app).other.pieces.at(0).cells == first.line[step].piece.cells());
            QVERIFY(wells(app).other.board.fits(first.line[step].piece));
            QTimerEvent tick(stepper->timerId());
            QCoreApplication::sendEvent(stepper, &tick);
        }
        QVERIFY(!stepper->isActive());
        app.find<QPushButton>("playOut")->click();
        QCOMPARE(wells(app).other.board, first.position.board);
    }

    void aMoveIsTriedAndKeptOnlyByChoice()
    {
        App app;
        PuzzleDeck &deck = app.services().puzzles;
        app.router().review(lostGame());
        const ReviewScreen &screen = finished(app);
        const Review::Moment first = screen.review()->moments.at(0);

        QVERIFY(app.click("Try It"));
        QCOMPARE(app.game().board(), first.position.board);
        play(app, first.judgement.played);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("than in the game"), kPatience);
        QVERIFY(app.click("Try Again"));
        play(app, first.judgement.better);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("Better!"), kPatience);
        app.tap(Qt::Key_Return);
        QCOMPARE(&app.top(), &screen);
        QCOMPARE(screen.placement(), first.index);
        deck.flush();
        QVERIFY(deck.puzzles().empty());

        QVERIFY(app.click("Add to Your Puzzles"));
        QCOMPARE(deck.puzzles().size(), 1U);
        QVERIFY(deck.puzzles()[0].skills == screen.review()->skills);
        QVERIFY(app.click("Play From Here"));
        QCOMPARE(app.screenName(), "PracticeScreen");
        QCOMPARE(app.game().board(), first.position.board);

        // The last solve is with a hint.
        for (const int days : {1, 3, 0}) {
            app.trigger("training");
            QVERIFY(app.click("Your Puzzles"));
            if (days == 0)
                app.tap(Qt::Key_H);
            play(app, first.judgement.better);
            QTRY_VERIFY_WITH_TIMEOUT(
                app.shows(QString("It returns in %1 day").arg(std::max(1, days))), kPatience);
            app.tap(Qt::Key_Return);
            app.trigger("training");
            QVERIFY(app.click("Your Puzzles"));
            QVERIFY(app.shows("All done for today"));
            app.setDateTime(app.services().wallClock().addDays(days));
        }

        app.setDateTime(app.services().wallClock().addDays(1));
        App::settle();
        QVERIFY(app.click("Your Puzzles"));
        play(app, first.judgement.better);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("Better!"), kPatience);
        QVERIFY(app.click("Delete…") && app.click("Delete"));
        QCOMPARE(deck.puzzles().size(), 0U);
    }

    void eitherSeatIsReviewed()
    {
        App app;
        Setup setup = setupOf("marathon");
        setup.seats = {Seat{.name = "Ada"}, Seat{.name = "Bo"}};
        GameLog log = dropping(setup, 3);
        for (Input &input : log.inputs)
            input.seat = 1;
        app.router().review(log, 1);
        QCOMPARE(finished(app).review()->placements.size(), 3U);
        QVERIFY(app.click("Review Ada"));
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("no move to review"), kPatience);
    }

    void habitsLeadToExamplesAndDrills()
    {
        App app;
        app.trigger("training");
        QVERIFY(app.click("Your Habits"));
        QTRY_VERIFY(app.shows("Play or import a few games"));
        for (int game = 0; game < 2; ++game) {
            app.play("marathon");
            app.lose();
        }
        app.services().keeper.flush();
        app.router().open(PageId::Habits);
        const auto &page = *qobject_cast<HabitsPage *>(&app.top());
        QTRY_VERIFY_WITH_TIMEOUT(page.survey().has_value(), kPatience);
        const Habit habit = page.survey()->habits.at(0);
        QCOMPARE(habit.games, 2);
        QVERIFY(app.shows(Reasons::advice(habit.kind, habit.slip)));

        app.find<QPushButton>("example0-0")->click();
        QCOMPARE(finished(app).placement(), habit.examples[0].index);
        app.tap(Qt::Key_Escape);
        QVERIFY(page.current() && page.survey());
        app.find<QPushButton>("drill0-0")->click();
        QCOMPARE(app.screenName(), "TaskScreen");
    }

    void aPerfectClearIsDrawnOnItsFirstBoard()
    {
        const Position position = positionOf({"XXXXXX....", "XXXXXX....", "XXXXXX...."}, "IIIT");
        const Move flat{position.board.dropped({PieceType::I, Orientation::North, 7, 10})};
        const Move played{position.board.dropped({PieceType::I, Orientation::North, 1, 10})};
        Review review{.placements = {{.position = position, .played = played}}};
        Review::Moment moment{
            .position = position, .judgement = {played, flat}, .line = {flat, flat, flat}};
        moment.judgement.reason = {.kind = Reason::Kind::MissedPerfectClear, .count = 3};
        review.moments = {moment};
        const Diagram better = Comparison::of(review, Rules(), 0).other;
        QCOMPARE(better.result, "Perfect clear");
        for (int row = 0; row < 3; ++row)
            QVERIFY(better.pieces.at(row).cells == flat.piece.moved(0, row).cells());
    }
};

QUADWELL_WINDOW_SUITE(ReviewScreenTest)
#include "review_screen_test.moc"
