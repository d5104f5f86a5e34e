#include "engine/movegen/key_path.h"
#include "engine/rules/names.h"
#include "engine/solver/outlook.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <set>

using namespace quadwell;

namespace {

constexpr Turning kTurnings[]{{}, {.kicks = false}, {Rotation::SrsPlus, true, SpinTest::AllPieces}};

Pattern patternOf(const std::string &text)
{
    return std::get<Pattern>(Pattern::parse(text));
}

ClearTask taskOf(const QJsonObject &json)
{
    std::vector<std::string> rows;
    for (const auto row : json["board"].toArray())
        rows.push_back(row.toString().toStdString());
    return {test::boardOf(rows), json["lines"].toInt(),
            json["hold"].toBool(true) ? Hold::Allowed : Hold::Never};
}

/// Plays the solution by keys in a real game, from the real spawn.
bool replays(const ClearTask &task, const Queue &queue, const Solution &solution)
{
    Position position = Position::fresh(Randomizer::Bag, 1);
    position.board = task.board;
    position.board.clearFullRows();
    position.queue.prepend(queue);
    Game game({.turning = task.turning, .hold = task.hold != Hold::Never, .gravity = false},
              {.dropGuard = false}, position);
    Events events;
    game.advanceTo(0, events);
    for (const Solution::Step &step : solution.steps) {
        const View view = View::of(game);
        const std::vector<Move> moves = movesOf(view, {.steps = {step}});
        const KeyPath keys = moves.empty() ? KeyPath{} : findKeyPath(view, moves.front(), {});
        if (keys.empty())
            return false;
        for (const KeyStep &key : keys)
            game.tap(key.button, events);
    }
    return game.board().height() == 0 && game.tally().pieces == task.pieces();
}

/// Every resting place, by single steps under the game's own tryTurn().
std::vector<Piece> restsOf(const Board &board, PieceType type, Turning turning)
{
    std::vector<Piece> open{{type, Orientation::North, 4, board.height() + 4}};
    std::vector<Piece> rests;
    std::array<std::array<RowSet, kColumns>, 4> seen{};
    while (!open.empty()) {
        const Piece piece = open.back();
        open.pop_back();
        if (!board.fits(piece))
            continue;
        RowSet &rows = seen[indexOf(piece.orientation)][piece.x];
        if (std::exchange(rows, rows | RowSet{1} << piece.y) >> piece.y & 1)
            continue;
        if (board.grounded(piece) && std::ranges::none_of(rests, [&](const Piece &other) {
                return other.sameCells(piece);
            }))
            rests.push_back(piece);
        open.insert(open.end(), {piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, -1)});
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::Half}) {
            const auto result = tryTurn(board, piece, turn, turning);
            if (result && (turn != Turn::Half || plansHalfTurns(turning.rotation)))
                open.push_back(result->piece);
        }
    }
    return rests;
}

bool bruteForce(ClearTask task, const Queue &queue)
{
    task.lines -= std::popcount(task.board.clearFullRows());
    if (task.lines == 0)
        return true;
    const bool choice = task.hold == Hold::Allowed;
    task.hold = task.hold == Hold::Never ? Hold::Never : Hold::Allowed;
    for (int pick = 0; pick < std::min(choice ? 2 : 1, int(queue.size())); ++pick) {
        Queue rest = queue;
        rest.erase(rest.begin() + pick);
        for (const Piece &piece : restsOf(task.board, queue[pick], task.turning)) {
            if (std::ranges::max(piece.cells(), {}, &Point::y).y >= task.lines)
                continue;
            ClearTask next = task;
            next.board.place(piece);
            if (bruteForce(next, rest))
                return true;
        }
    }
    return false;
}

/// A full board with pieces carved out of it at random, some across other rows, and those pieces.
std::pair<ClearTask, Queue> carve(Random &random, int pieces)
{
    ClearTask task{.lines = 3 + random.below(4),
                   .hold = static_cast<Hold>(random.below(3)),
                   .turning = kTurnings[random.below(3)]};
    task.board = test::boardOf(std::vector<std::string>(task.lines, "XXXXXXXXXX"));
    const int left = random.below(6);
    Queue queue;
    for (int tries = 0; std::ssize(queue) < pieces && tries < 500; ++tries) {
        const Piece piece{kPieceTypes[random.below(7)], kOrientations[random.below(4)],
                          left + random.below(5),
                          task.lines - 1 - random.below(2 + int(queue.size()))};
        const int split = random.below(3 * task.lines);
        Cells cells = piece.cells();
        for (Point &cell : cells)
            cell.y += int(cell.y >= split);
        if (!std::ranges::all_of(
                cells, [&](Point cell) { return Board::contains(cell) && task.board.solid(cell); }))
            continue;
        for (const Point cell : cells)
            task.board.set(cell, Tile::Empty);
        queue.insert(queue.begin() + random.below(int(queue.size()) + 1), piece.type);
    }
    queue.insert(queue.begin() + random.below(pieces), kPieceTypes[random.below(7)]);
    return {task, queue};
}

const Board kOpener = test::boardOf({"XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX...."});

} // namespace

class PerfectClearTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForce()
    {
        Random random{16};
        Solver solver;
        int solvable = 0;
        constexpr int boards = 1500;
        for (int i = 0; i < boards; ++i) {
            const auto [task, queue] = carve(random, 2 + i % 3);
            const std::optional<Solution> solution = solver.solve(task, queue);
            QVERIFY2(solution.has_value() == bruteForce(task, queue), QByteArray::number(i));
            QVERIFY2(!solution || replays(task, queue, *solution), QByteArray::number(i));
            solvable += int(solution.has_value());
        }
        QVERIFY2(solvable > boards / 20 && solvable < boards * 9 / 10,
                 QByteArray::number(solvable));
    }

    void aPatternCountsWhatItsQueuesDoOneByOne()
    {
        Random random{17};
        Solver solver;
        const auto check = [&](const ClearTask &task, const Pattern &whole) {
            const Pattern pattern = cutFor(task, whole);
            Odds odds{0, pattern.size()};
            for (std::uint64_t i = 0; i < odds.total; ++i)
                odds.solved += int(solver.solve(task, pattern.queue(i)).has_value());
            return clearOdds(task, whole, {.threads = 1 + random.below(3)}) == odds;
        };
        for (int i = 0; i < 30; ++i)
            QVERIFY(check(carve(random, 3).first, patternOf(i % 2 == 0 ? "*p7" : "*,[TJL],*p3")));
        // Large enough that queues are solved singly first, and hard enough that a sweep follows.
        const Board eight = test::boardOf({"XX........", "XX........", "XX........", "XX........"});
        QVERIFY(check({eight, 4, Hold::Never}, patternOf("SZ,[OSZ]p2,*p3,T")));
    }

    void clearsTheEmptyBoardInFourAndSixRows()
    {
        Random random{18};
        for (const int lines : {4, 4, 4, 6, 6}) {
            const ClearTask task{.lines = lines};
            const Queue queue = patternOf("*p7,*p7,*p2").draw(random);
            QVERIFY(replays(task, queue, Solver().solve(task, queue).value()));
        }
    }

    void fullRowsClearBeforeFirstPiece()
    {
        for (const int y : {0, 1, 2, 3, 4}) {
            std::vector<std::string> rows = rowsOf(kOpener);
            rows.insert(rows.end() - y, "XXXXXXXXXX");
            const ClearTask task{test::boardOf(rows), 5};
            QCOMPARE(clearOdds(task, patternOf("I,*p4")), (Odds{711, 840}));
            const Queue queue = *parsePieces("ITJLO");
            QVERIFY(replays(task, queue, Solver().solve(task, queue).value()));
        }
    }

    void listsEachPictureOnce()
    {
        const Queue queue = *parsePieces("ITJLO");
        const std::vector<Solution> solutions = Solver().solutions({kOpener}, queue, 100);
        std::set<std::set<Cells>> pictures;
        for (const Solution &solution : solutions) {
            QVERIFY(replays({kOpener}, queue, solution));
            std::set<Cells> picture;
            for (const Solution::Step &step : solution.steps)
                picture.insert(step.drawn);
            QVERIFY(pictures.insert(picture).second);
        }
        QVERIFY(solutions.size() > 1);
        QCOMPARE(Solver().solutions({kOpener}, queue, 1).size(), 1U);
    }

    void reportsProgressAndStops()
    {
        int last = 0;
        const Effort watched{.progress = [&](int percent) { last = percent; }};
        QVERIFY(clearOdds({kOpener}, patternOf("I,*p4"), watched) == (Odds{711, 840}));
        QCOMPARE(last, 100);
        const std::stop_source source;
        QVERIFY(!clearOdds({}, patternOf("*p7,*p4"),
                           {2, source.get_token(), [&](int) { source.request_stop(); }}));
        QVERIFY(!clearOdds({.lines = 6}, patternOf("*p7,*p7,*p2")));
    }

    void looksAtAGameAsItsPlayerDoes()
    {
        View view{.board = kOpener,
                  .queue = *parsePieces("T"),
                  .hold = PieceType::I,
                  .bag = kWholeBag & ~(1U << indexOf(PieceType::T))};
        QVERIFY(clearsInView(view, 1).empty());

        view = {.board = test::boardOf({"XXXXXX...."}),
                .queue = *parsePieces("O"),
                .hold = PieceType::I};
        QVERIFY(movesOf(view, clearsInView(view, 1).at(0)).at(0).hold);
        view.holdUsed = true;
        QVERIFY(clearsInView(view, 1).empty());
    }

    void passesTheOutsideCases()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const QList<QJsonObject> queues = test::readSharedCases("solver/queue.jsonl");
        for (const QJsonObject &json : queues) {
            const Queue queue = *parsePieces(json["queue"].toString().toStdString());
            const std::optional<Solution> solution = Solver().solve(taskOf(json), queue);
            QVERIFY2(solution.has_value() == json["expect"]["solvable"].toBool(),
                     qPrintable(json["id"].toString()));
            QVERIFY2(!solution || replays(taskOf(json), queue, *solution),
                     qPrintable(json["id"].toString()));
        }
        for (const QJsonObject &json : test::readSharedCases("solver/percent.jsonl")
                                           + test::readSharedCases("solver/full-rows.jsonl")) {
            const Odds odds =
                clearOdds(taskOf(json), patternOf(json["pattern"].toString().toStdString()))
                    .value();
            QCOMPARE(int(odds.solved), json["expect"]["solved"].toInt());
            QCOMPARE(int(odds.total), json["expect"]["total"].toInt());
        }
    }
};

QUADWELL_SUITE(PerfectClearTest)
#include "perfect_clear_test.moc"
