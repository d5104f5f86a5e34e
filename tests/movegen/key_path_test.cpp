#include "engine/movegen/placements.h"
#include "engine/movegen/view.h"
#include "tests/support/bot_games.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;

namespace {

Match matchOn(const Board &board, int level, std::uint64_t seed = 1)
{
    Setup setup = test::setupOf("marathon", seed);
    setup.rules.startLevel = level;
    setup.start = Position::fresh(Randomizer::Bag, seed);
    setup.start->board = board;
    Match match(setup);
    Events events;
    match.advanceTo(0, events);
    return match;
}

bool includes(const std::vector<Move> &moves, const Move &move)
{
    return std::ranges::any_of(moves, [&](const Move &other) { return other.sameAs(move); });
}

} // namespace

class KeyPathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPathEndsAsPromisedInTheRealGame_data()
    {
        QTest::addColumn<int>("level");
        for (const int level : {1, 8, 12, 20})
            QTest::addRow("level %d", level) << level;
    }

    void everyPathEndsAsPromisedInTheRealGame()
    {
        QFETCH(const int, level);
        Random random{std::uint64_t(level)};
        for (int round = 0; round < 12; ++round) {
            const Match start = matchOn(test::randomBoard(random, 6 + round), level, random.next());
            const View view = View::of(start.game());
            const Reach reach = Reach::of(start.game(), kHumanPace);
            const std::vector<Move> moves = reachableMoves(view, reach);
            QVERIFY(std::ranges::count(moves, true, &Move::hold) > 0);
            for (const Move &move : moves) {
                Match match = start;
                GameLog log;
                Events events;
                test::tapKeys(findKeyPath(view, move, reach), reach, match, log, events);
                QCOMPARE(match.game().tally().pieces, 1);
                const auto *lock = firstOf<Event::Locked>(events);
                QVERIFY(move.sameAs({lock->piece, lock->clear.spin}));
            }
        }
    }

    void withoutGravityTheKeysReachEveryPlacement()
    {
        Random random{5};
        for (const PieceType type : kPieceTypes) {
            for (int round = 0; round < 10; ++round) {
                const View view{.board = test::randomBoard(random, 12), .queue = {type}};
                const std::vector<Move> reached = reachableMoves(view, {});
                const std::vector<Move> all =
                    Placements::movesOn(Bitboard::of(view.board), type, {});
                QCOMPARE(reached.size(), all.size());
                for (const Move &move : all)
                    QVERIFY(includes(reached, move));
            }
        }
    }

    void aWallCannotBeCrossedAtTopSpeed()
    {
        const Board board = test::boardOf(std::vector<std::string>(8, ".......X.."));
        const auto crossings = [&](int level) {
            const Match match = matchOn(board, level);
            const std::vector<Move> moves =
                reachableMoves(View::of(match.game()), Reach::of(match.game(), kHumanPace));
            return std::ranges::count_if(moves, [](const Move &move) { return move.piece.x > 7; });
        };
        QVERIFY(crossings(1) > 0);
        QCOMPARE(crossings(20), 0);
    }

    void steersBeforeItDrops()
    {
        const View view{.queue = {PieceType::O}};
        std::vector<Button> keys;
        for (const KeyStep &step :
             findKeyPath(view, {{PieceType::O, Orientation::North, 6, 0}}, {}))
            keys.push_back(step.button);
        QVERIFY(keys == (std::vector{Button::Right, Button::Right, Button::HardDrop}));
        QVERIFY(findKeyPath(view, {{PieceType::O, Orientation::North, 6, 1}}, {}).empty());
    }
};

QUADWELL_SUITE(KeyPathTest)
#include "key_path_test.moc"
