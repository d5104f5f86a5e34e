#include "engine/movegen/instruction_set.h"
#include "engine/movegen/perft.h"
#include "engine/movegen/placements.h"
#include "engine/rules/names.h"
#include "engine/rules/rotation.h"
#include "tests/support/bot_games.h"
#include "tests/support/suite.h"

#include <set>

using namespace quadwell;

namespace {

using Resting = std::pair<Cells, Spin>;

Resting restingOf(const Piece &piece, Spin spin)
{
    Cells cells = piece.cells();
    std::ranges::sort(cells);
    return {cells, spin};
}

/// A plain breadth-first search over the game's own rules.
std::multiset<Resting> searchPlainly(const Board &board, PieceType type, Turning turning)
{
    std::set<Resting> found;
    std::set<std::tuple<int, int, Orientation, Spin>> seen;
    std::vector<TurnResult> queue;
    const auto visit = [&](const Piece &piece, Spin spin) {
        if (board.fits(piece) && seen.emplace(piece.x, piece.y, piece.orientation, spin).second)
            queue.push_back({piece, spin});
    };
    visit(spawnOf(type, turning.rotation), Spin::None);
    for (std::size_t next = 0; next < queue.size();) {
        const auto [piece, spin] = queue[next++];
        if (board.grounded(piece))
            found.insert(restingOf(piece, spin));
        for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}})
            visit(piece.moved(step.x, step.y), Spin::None);
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::Half}) {
            if (turn == Turn::Half && !plansHalfTurns(turning.rotation))
                continue;
            if (const auto turned = tryTurn(board, piece, turn, turning))
                visit(turned->piece, turned->spin);
        }
    }
    if (type != PieceType::T)
        found.erase(restingOf(spawnOf(type, turning.rotation), Spin::Mini));
    return {found.begin(), found.end()};
}

/// Empty if every instruction set agrees with the plain search on all the boards.
QString firstMismatch(const std::vector<Board> &boards, PieceType type, Turning turning)
{
    BoardBatch batch;
    std::vector<std::multiset<Resting>> expected;
    std::uint64_t total = 0;
    for (const Board &board : boards) {
        batch.add(Bitboard::of(board));
        total += expected.emplace_back(searchPlainly(board, type, turning)).size();
    }
    for (std::size_t set = 0; set <= indexOf(bestInstructionSet()); ++set) {
        limitInstructionSet(static_cast<InstructionSet>(set));
        const QString where = QString("%1 with set %2").arg(letterOf(type)).arg(set);
        Placements placements;
        placements.find(batch, type, turning);
        for (int lane = 0; lane < batch.size; ++lane) {
            std::multiset<Resting> found;
            placements.forEach(lane,
                               [&](const Piece &p, Spin s) { found.insert(restingOf(p, s)); });
            if (found != expected[lane])
                return QString("%1 on board %2").arg(where).arg(lane);
        }
        if (Placements::count(batch, type, turning) != total)
            return "the count of " + where;
    }
    return {};
}

} // namespace

class PlacementsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { limitInstructionSet(bestInstructionSet()); }

    void agreesWithAPlainSearch_data()
    {
        QTest::addColumn<int>("height");
        // The generator changes its method above 12 and above 16 rows.
        for (const int height : {3, 8, 12, 13, 16, 17, 20, 23})
            QTest::addRow("%d rows", height) << height;
    }

    void agreesWithAPlainSearch()
    {
        QFETCH(const int, height);
        Random random{std::uint64_t(height)};
        const auto someBoards = [&](int count) {
            std::vector<Board> boards(count);
            std::ranges::generate(boards, [&] { return test::randomBoard(random, height); });
            return boards;
        };
        for (const PieceType type : kPieceTypes) {
            QCOMPARE(firstMismatch(someBoards(BoardBatch::kCapacity), type, {}), "");
            QCOMPARE(firstMismatch(someBoards(1), type, {}), "");
            QCOMPARE(firstMismatch(someBoards(5), type, {.kicks = false}), "");
            QCOMPARE(
                firstMismatch(someBoards(12), type, {Rotation::SrsPlus, true, SpinTest::AllPieces}),
                "");
            QCOMPARE(firstMismatch(someBoards(12), type,
                                   {Rotation::SrsPlus, true, SpinTest::ImmobileExceptT}),
                     "");
        }
        QCOMPARE(firstMismatch(someBoards(21), PieceType::T, {.spins = SpinTest::None}), "");
    }

    void countsThePublishedPerft()
    {
        const std::vector<PieceType> queue = *parsePieces("IOLJS");
        constexpr std::array<std::uint64_t, 6> nodes{1, 17, 153, 5266, 188'374, 3'497'187};
        for (std::size_t depth = 0; depth < nodes.size(); ++depth)
            QCOMPARE(perft(std::span(queue).first(depth)), nodes[depth]);
        QCOMPARE(perft(*parsePieces("LJSZT")), 14'907'945U);
        QCOMPARE(perft(*parsePieces("LJSZT"), true), 15'163'409U);
    }

    void stackClearsRowsLikeTheBoard()
    {
        Random random{1};
        for (int round = 0; round < 200; ++round) {
            Board board = test::randomBoard(random, kBitboardRows);
            for (int rows = random.below(5); rows > 0; --rows) {
                const int y = random.below(kBitboardRows);
                for (int x = 0; x < kColumns; ++x)
                    board.set({x, y}, Tile::Garbage);
            }
            Bitboard stack = Bitboard::of(board);
            QCOMPARE(std::popcount(stack.clearFullRows()), std::popcount(board.clearFullRows()));
            QVERIFY(stack == Bitboard::of(board));
            QCOMPARE(stack.height(), board.height());
        }
    }
};

QUADWELL_SUITE(PlacementsTest)
#include "placements_test.moc"
