#include "engine/bot/plan.h"
#include "engine/coach/habits.h"
#include "engine/coach/review.h"
#include "engine/coach/stack.h"
#include "engine/solver/outlook.h"
#include "engine/storage/replay_file.h"
#include "engine/training/opener_book.h"
#include "tests/support/bot_games.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace quadwell;
using Kind = Reason::Kind;

namespace {

constexpr BotLevel kTidy{.depth = 4, .width = 20, .style = Style::Plain};

Review reviewOf(const GameLog &log)
{
    return reviewGame(log, {.book = &openerBook(), .gradeAll = false}).value();
}

/// A game played by keys, a chosen move at a time.
struct Hands {
    explicit Hands(const Setup &setup)
        : log{.setup = setup}
        , match(setup)
    {
        match.advanceTo(0, events);
    }

    View view() const { return View::of(match.game()); }

    void play(Move move, Pace pace = kHumanPace)
    {
        const std::vector<Move> moves = reachableMoves(view(), {});
        if (std::ranges::none_of(moves, [&](const Move &other) { return other.sameAs(move); }))
            move =
                movesOf(view(), {.steps = {{move.piece}}}).at(0); // it can only get there as a spin
        move.hold = move.piece.type != view().queue.front();
        test::tapKeys(findKeyPath(view(), move, {pace}), {pace}, match, log, events);
    }

    void playTidily(int pieces, Pace pace = kHumanPace)
    {
        for (int i = 0; i < pieces && !match.over(); ++i)
            play(chooseMove(kTidy, view(), Aim::Sprint, reachableMoves(view(), {}), {}).value(),
                 pace);
    }

    /// Wherever it leaves most holes.
    void blunder()
    {
        play(std::ranges::max(reachableMoves(view(), {}), {}, [&](const Move &move) {
            return cellsOf(Landing(Bitboard::of(view().board), move.piece).newHoles).size();
        }));
    }

    GameLog log;
    Match match;
    Events events;
};

Setup weightless(const char *mode, int seed)
{
    Setup setup = test::setupOf(mode, seed);
    setup.rules.gravity = false;
    return setup;
}

/// The parts in some order that works, each time the first that can be placed.
std::vector<Move> movesAlong(const Route &route)
{
    RouteReach reach(route);
    std::vector<Move> moves;
    const std::function<bool(unsigned)> extend = [&](unsigned placed) {
        for (int i = 0; i < std::ssize(route.parts); ++i) {
            if ((placed >> i & 1) == 0 && reach.canPlay(placed, i) && extend(placed | 1U << i)) {
                moves.insert(moves.begin(),
                             {route.pieceOf(placed, i).value(),
                              route.parts[i].spinLines > 0 ? Spin::Full : Spin::None});
                return true;
            }
        }
        return placed == route.all();
    };
    extend(0);
    return moves;
}

bool blames(const Review &review, int index)
{
    return std::ranges::count(review.moments, index, &Review::Moment::index) > 0;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsPlantedBlundersAndSaysWhatFollowed()
    {
        const Setup setup = test::setupOf("marathon", 3);
        const test::BotGame game = test::playBotGame(setup, kTidy, 39, 9);
        std::optional<Review> early;
        const Review review =
            reviewGame(game.log, {.firstFinding = [&](const Review &first) { early = first; }})
                .value();
        QCOMPARE(review.placements.size(), 39U);
        QCOMPARE(review.placements.back().time, game.log.endTime);
        QVERIFY(review.complete && !early.value().complete);
        QVERIFY(early->moments == std::vector{review.moments.at(0)});
        QVERIFY(reviewGame(game.log, {.threads = 1}) == review);
        QVERIFY(reviewGame(game.log, {.gradeAll = false})->moments == review.moments);
        const auto planted = [&](const auto &moment) { return game.blundered[moment.index]; };
        QCOMPARE_GE(std::ranges::count_if(review.moments, planted)
                        + std::ranges::count_if(review.otherMoments, planted),
                    3);
        for (const Review::Moment &moment : review.moments) {
            QCOMPARE(moment.position.tally.pieces, moment.index);
            QVERIFY(!moment.judgement.reason.cells.empty());
            QVERIFY(judgePlacement(setup.rules, review.aim, moment.position,
                                   moment.judgement.played.piece, moment.judgement.played.spin,
                                   review.skills)
                    == moment.judgement);
            View view = View::of(setup.rules, moment.position);
            QCOMPARE(moment.line.at(0), moment.judgement.better);
            QVERIFY(std::ranges::all_of(moment.line,
                                        [&](const Move &move) { return view.play(move); }));
        }
    }

    void countsThePiecesUntilAHoleIsOpen()
    {
        using enum PieceType;
        Setup setup = weightless("marathon", 1);
        setup.start = test::positionOf({"XXXXXXX.XX"}, "IOOOOI");
        setup.rules.hold = false;
        setup.rules.previews = 0;
        Hands hands(setup);
        hands.play({{I, Orientation::North, 7, 1}});
        for (const int x : {0, 2})
            hands.play({{O, Orientation::North, x, 1}});
        hands.play({{O, Orientation::North, 0, 3}});
        QCOMPARE(reviewOf(hands.log).moments.at(0).sequel.kind, Sequel::Kind::NeverReopened);
        hands.play({{O, Orientation::North, 4, 1}});
        hands.playTidily(1);
        const Review::Moment moment = reviewOf(hands.log).moments.at(0);
        QVERIFY(moment.index == 0 && moment.judgement.reason.cells == (std::vector<Point>{{7, 0}}));
        QCOMPARE(std::pair(moment.sequel.kind, moment.sequel.pieces),
                 std::pair(Sequel::Kind::Reopened, 4));
    }

    void praisesEveryOpenerOfTheBookOnEitherSide()
    {
        for (const Opener &opener : openerBook()) {
            for (const bool mirrored : {false, true}) {
                const auto route = std::ranges::find(opener.routes, mirrored, &Route::mirrored);
                if (route == opener.routes.end())
                    continue; // it is its own mirror image
                const std::vector<Move> moves = movesAlong(*route);
                Setup setup = weightless("marathon", 1);
                setup.start = Position::fresh(Randomizer::Bag, 1);
                Queue queue;
                for (const Move &move : moves)
                    queue.push_back(move.piece.type);
                setup.start->queue.prepend(queue);
                Hands hands(setup);
                for (const Move &move : moves)
                    hands.play(move);
                const Review review = reviewOf(hands.log);
                QVERIFY2(review.moments.empty() && !review.openerId.empty(), opener.id.c_str());
                QCOMPARE(std::ranges::count(review.placements, Grade::Planned,
                                            &Review::Placement::grade),
                         std::ssize(moves));
                QVERIFY(opener.clearLines > 0
                        || review.highlights.at(0).kind == Review::Highlight::Kind::Opener);
            }
        }
    }

    void aPerfectClearOfOnesOwnIsNoMistakeButGivingItUpIs()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            Hands hands(weightless("marathon", seed));
            Position dealt = hands.match.game().position().beforeSpawn();
            Queue queue;
            std::generate_n(std::back_inserter(queue), 11, [&] { return dealt.queue.take(); });
            const Solution solution = Solver().solve({}, queue).value();
            std::optional<Hands> astray;
            for (const Solution::Step &step : solution.steps) {
                if (&step == &solution.steps.back())
                    astray = hands;
                hands.play(movesOf(hands.view(), {.steps = {step}}).at(0));
            }
            const Review review = reviewOf(hands.log);
            QVERIFY(review.moments.empty());
            QCOMPARE(review.highlights.at(0).index, 9);
            QCOMPARE(std::ranges::count(review.highlights, Review::Highlight::Kind::Repair,
                                        &Review::Highlight::kind),
                     0);
            if (isTucked(Bitboard::of(astray->view().board), solution.steps.back().piece))
                continue;
            astray->blunder();
            QVERIFY(std::ranges::any_of(
                reviewOf(astray->log).moments, [](const Review::Moment &moment) {
                    return moment.judgement.reason.kind == Kind::MissedPerfectClear;
                }));
        }
    }

    void tracesALostGameToItsTurningPoint()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            Hands hands(weightless("marathon", seed));
            hands.playTidily(15);
            while (!hands.match.over())
                hands.blunder();
            const Review review = reviewOf(hands.log);
            const Review::Moment &cause = review.moments.at(0);
            QVERIFY(cause.turningPoint && cause.index >= 15 && cause.index <= 16);
            QCOMPARE(cause.index + cause.piecesToLoss + 1, std::ssize(review.placements));
            QVERIFY(std::ranges::count_if(review.moments,
                                          [](const auto &moment) { return moment.index >= 15; })
                    <= 2);
            QCOMPARE(review.placements.back().grade, Grade::Scramble);
        }
    }

    void holesThatWereLivedWithAreNoTurningPoint()
    {
        const BotLevel careless{.depth = 1, .width = 4, .holds = false, .style = Style::Plain};
        for (const int seed : {206, 222}) {
            const Setup setup = Setup::of(*findMode("marathon"), {}, seed);
            const Review review = reviewOf(test::playBotGame(setup, careless, 260, 8).log);
            const Review::Moment &cause = review.moments.at(0);
            QVERIFY(cause.turningPoint);
            QCOMPARE_GE(cause.position.board.height(), 8);
            QCOMPARE_GT(cause.index, 60); // the first holes stay from about the 30th piece
        }
    }

    void aLessonGetsOneCardThatCountsItsRepeats()
    {
        Hands hands(weightless("marathon", 2));
        for (int i = 0; i < 3; ++i) {
            hands.playTidily(12);
            hands.blunder();
        }
        hands.playTidily(6);
        const Review review = reviewOf(hands.log);
        const auto covers = [](const Review::Moment &moment) {
            return moment.judgement.reason.kind == Kind::CoversGap && !moment.slip;
        };
        QCOMPARE(std::ranges::count_if(review.moments, covers), 1);
        const auto repeats = std::ranges::count_if(review.otherMoments, covers);
        QCOMPARE_GT(repeats, 0);
        QCOMPARE(repeatsOf(review, *std::ranges::find_if(review.moments, covers)), repeats);
        QCOMPARE(repeatsOf(review, review.otherMoments.at(0)), 0);
    }

    void aGameThatBeganHighHasATurningPointToo()
    {
        Hands hands(weightless("dig", 1));
        while (!hands.match.over())
            hands.blunder();
        QVERIFY(reviewOf(hands.log).moments.at(0).turningPoint);
    }

    void aRaceIsJudgedInSeconds()
    {
        const auto sprint = [](Pace pace, Millis pause) {
            Hands hands(weightless("sprint", 5));
            hands.playTidily(9, pace);
            hands.playTidily(1, {pace.reaction + pause, pace.keyInterval});
            hands.playTidily(10, pace);
            return reviewOf(hands.log);
        };
        const Review paused = sprint(kHumanPace, 3000);
        const Review::Moment &moment = paused.moments.at(0);
        QCOMPARE(std::pair(moment.index, moment.judgement.reason.kind), std::pair(9, Kind::Pause));
        QVERIFY(std::abs(moment.sequel.time - 3000) < 400);
        QVERIFY(sprint(kHumanPace, 0).accuracy > paused.accuracy);
        QVERIFY(paused.accuracy > sprint({400, 100}, 3000).accuracy);
    }

    void coversEveryLockOfEitherSeatUnderAnyModernRules()
    {
        for (const char *mode : {"two-player", "dig", "zen"}) {
            Setup setup = test::setupOf(mode);
            setup.rules.previews = mode[0] == 'z' ? 0 : 1;
            setup.rules.hold = mode[0] != 'd';
            setup.rules.turning.kicks = false;
            setup.rules.randomizer = Randomizer::Uniform;
            setup.startTime = -kCountdown;
            const GameLog log = test::mashKeys(setup, 1, 20'000);
            const int seat = int(setup.seats.size()) - 1;
            Events events;
            Playback(log).advanceTo(log.endTime, events);
            const auto locks = std::ranges::count_if(events, [&](const Event &event) {
                return event.is<Event::Locked>() && event.seat == seat;
            });
            const Review review = reviewGame(log, {.seat = seat}).value();
            QVERIFY(locks > 3);
            QCOMPARE(std::ssize(review.placements), locks);
            QVERIFY(review.accuracy < 50);
        }
    }

    void givesNothingWhenStoppedOrUnderOtherRules()
    {
        const GameLog log = test::playTidily(test::setupOf("marathon"), 20'000);
        const std::stop_source source;
        int calls = 0;
        const auto stopAtOnce = [&](int, int) {
            ++calls;
            source.request_stop();
        };
        QVERIFY(
            !reviewGame(log, {.threads = 1, .stop = source.get_token(), .progress = stopAtOnce}));
        QCOMPARE(calls, 1);
        QVERIFY(!reviewGame(log, {.stop = source.get_token()}));
        QVERIFY(!reviewGame({.setup = test::setupOf("classic")}));
        QVERIFY(reviewGame({.setup = test::setupOf("sprint")}).value().placements.empty());
    }

    void passesTheOutsideCases()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const QList<QJsonObject> cases = test::readSharedCases("coach/cases.jsonl");
        for (const QJsonObject &json : cases) {
            const QByteArray id = json["id"].toString().toUtf8();
            const Review review = reviewOf(
                readVerifiedReplay(QUADWELL_SHARED_DIR "/coach/" + id + ".qwreplay")->replay.log);
            const auto blamedOf = [&](const QJsonValue &indexes) {
                return std::ranges::count_if(
                    indexes.toArray().toVariantList(),
                    [&](const QVariant &index) { return blames(review, index.toInt()); });
            };
            QVERIFY2(blamedOf(json["never"]) == 0 && blamedOf(json["atMostOne"]) <= 1, id);
            for (const auto indexes : json["shows"].toArray())
                QVERIFY2(blamedOf(indexes) > 0, id);
            QVERIFY2(
                !json.contains("reason")
                    || std::ranges::any_of(review.moments,
                                           [&](const auto &moment) {
                                               return nameOf(moment.judgement.reason.kind)
                                                      == json["reason"].toString().toStdString();
                                           }),
                id);
        }
    }
};

QUADWELL_SUITE(ReviewTest)
#include "review_test.moc"
