#include "engine/bot/duel.h"
#include "engine/bot/hint.h"
#include "engine/bot/search.h"
#include "engine/movegen/instruction_set.h"
#include "tests/support/bot_games.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;

namespace {

std::optional<Choice> searchBestMove(const View &view, Aim aim = Aim::Versus,
                                     Budget budget = {.width = 20},
                                     const std::stop_token &stop = {})
{
    return search(view, reachableMoves(view, {}), weightsFor(aim), budget, stop);
}

int linesClearedBy(const Move &move, Board board)
{
    board.place(move.piece);
    return std::popcount(board.clearFullRows());
}

Game gameAt(const Rules &rules, const Position &position)
{
    Game game(rules, {}, position);
    Events events;
    game.advanceTo(0, events);
    return game;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { limitInstructionSet(bestInstructionSet()); }

    void isRepeatableWithAnyInstructions()
    {
        Random random{2};
        for (int round = 0; round < 5; ++round) {
            View view = TurnGame(round).view();
            view.board = test::randomBoard(random, 3 * round);
            limitInstructionSet(InstructionSet::Portable);
            const std::optional<Choice> first = searchBestMove(view);
            limitInstructionSet(bestInstructionSet());
            QVERIFY(first && first == searchBestMove(view));
        }
    }

    void seesOnlyWhatAPlayerSees()
    {
        Position position = Position::fresh(Randomizer::Bag, 4);
        position.garbage.receive(3);
        Position other = position;
        std::ranges::reverse(std::span(other.queue.upcoming).subspan(3, 4));
        other.queue.random.next();
        other.garbage.waiting[0].hole = (other.garbage.waiting[0].hole + 1) % kColumns;
        QVERIFY(View::of({.previews = 2}, position) == View::of({.previews = 2}, other));
        QVERIFY(View::of({.previews = 3}, position) != View::of({.previews = 3}, other));
    }

    void stopsWhenAsked()
    {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(!searchBestMove(TurnGame(1).view(), Aim::Versus, {.width = kMaxWidth},
                                source.get_token()));
    }

    void spinsTheHeldTIntoItsSlot()
    {
        Position position = test::positionOf({"XXX.......", "XX...XXXXX", "XXX.XXXXXX"}, "O");
        position.hold = PieceType::T;
        const Move move = hintFor(gameAt({.previews = 0}, position), Aim::Score).value();
        QVERIFY(move.hold);
        QVERIFY(move.sameAs({{PieceType::T, Orientation::South, 3, 1}, Spin::Full}));

        position.holdUsed = true;
        QVERIFY(!hintFor(gameAt({.previews = 0}, position), Aim::Score).value().hold);
        position.holdUsed = false;
        QVERIFY(!hintFor(gameAt({.hold = false}, position), Aim::Score).value().hold);
        QVERIFY(!hintFor(gameAt(findMode("classic")->rules, position), Aim::Score));
    }

    void clearsALineRatherThanBeBuried()
    {
        std::vector<std::string> rows(12, "XXXXXXX.X.");
        rows.insert(rows.begin(), "XXXXXXXX..");
        View view = View::of({.previews = 0, .hold = false}, test::positionOf(rows, "O"));
        view.waitingGarbage = 10;
        const Choice choice = searchBestMove(view).value();
        QCOMPARE(linesClearedBy(choice.move, view.board), 1);
        QVERIFY(choice.value > kLostValue / 2);

        view.queue = {PieceType::Z}; // which cannot clear it
        view.board = test::boardOf(std::vector<std::string>(13, ".X.XXXX.X."));
        QVERIFY(searchBestMove(view).value().value < kLostValue / 2);
    }

    void endsASprintAtOnce()
    {
        Position position = test::positionOf({"XXXXXXXX.X"}, "T");
        position.tally.lines = 39;
        const View view = View::of(findMode("sprint")->rules, position);
        QCOMPARE(linesClearedBy(searchBestMove(view, Aim::Sprint).value().move, view.board), 1);
    }

    void reachesTheGoalOfEachMode()
    {
        for (const auto &[mode, pieces] : {std::pair{"sprint", 112}, std::pair{"dig", 75}}) {
            const Match end =
                test::playBotGame(test::setupOf(mode), botLevel(4), pieces).log.play();
            QVERIFY2(end.game().status() == Status::Finished, mode);
        }
    }

    void aViewFollowsTheRealGame()
    {
        TurnGame game(6);
        View view = game.view();
        for (int piece = 0; piece < 60; ++piece) {
            const Move move = searchBestMove(view, Aim::Versus, {.width = 2}).value().move;
            game.play(move);
            QVERIFY(view.play(move));
            const View real = game.view();
            while (view.queue.size() < real.queue.size())
                view.reveal(real.queue[view.queue.size()]);
            QVERIFY(view == real);
        }
        QVERIFY(game.tally().attack > 0);
        QVERIFY(!view.play({spawnOf(view.queue.front())}));
    }

    void aHigherLevelWinsFromEitherSeat()
    {
        for (const int first : {0, 1}) {
            const DuelResult result = playDuel(
                {contestantOf(botLevel(1), 1), contestantOf(botLevel(4), 1)}, 1 + first, first);
            QCOMPARE(result.winner, 1);
            QVERIFY(result.tallies[1].attack > result.tallies[0].attack);
        }
    }

    void aDuelEndsByForfeitOrInADraw()
    {
        const Contestant steady = contestantOf(botLevel(2), 1);
        QCOMPARE(playDuel({steady, [](const View &) { return std::nullopt; }}, 1, 0).winner, 0);
        const DuelResult draw = playDuel({steady, steady}, 1, 0, 5);
        QVERIFY(!draw.winner);
        QCOMPARE(draw.tallies[1].pieces, 5);
    }

    void givesTheWilsonInterval()
    {
        QCOMPARE(qRound(1e4 * winInterval(81, 263).low), 2553);
        QCOMPARE(qRound(1e4 * winInterval(81, 263).high), 3662);
        QCOMPARE(qRound(1e4 * winInterval(0, 20).high), 1611);
    }
};

QUADWELL_SUITE(SearchTest)
#include "search_test.moc"
