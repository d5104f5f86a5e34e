#include "engine/formats/fumen.h"
#include "engine/rules/names.h"
#include "engine/training/dealer.h"
#include "engine/training/opener_book.h"
#include "engine/training/own_openers.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "tests/training/student.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

using enum PieceType;
using enum Orientation;

constexpr Piece kI{I, North, 4, 0};
constexpr Piece kL{L, East, 0, 1};

Queue bags(const std::string &first)
{
    return parsePieces(first + "IOTJLSZIOTJLSZIOTJLSZ").value();
}

Student studentOf(const Routes &routes, const std::string &firstBag)
{
    Position position = Position::fresh(Randomizer::Bag, 1);
    position.board = routes.front().start;
    position.queue.upcoming = bags(firstBag);
    return {DrillAttempt::along(std::make_shared<const Routes>(routes), 0, position).value()};
}

Student tkiWith(const std::string &firstBag)
{
    return studentOf(bookOpener("tki")->routes, firstBag);
}

Student along(const std::vector<std::string> &rows, const std::string &firstBag)
{
    return studentOf(std::get<Routes>(fillsOf(boardOf(rows), Fill::AsDrawn)), firstBag);
}

Opener ownFrom(const std::vector<FumenPage> &pages)
{
    return OwnOpeners::read(*encodeFumen(pages)).value.value().opener().value.value();
}

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsTheMirrorAndAnotherFill()
    {
        Student mirror = tkiWith("IJOZSLT");
        QVERIFY(!mirror.play({{I, North, 4, 0}}));
        QVERIFY(!mirror.play({{J, West, 9, 1}}));
        QVERIFY(mirror.attempt.mirrored());
        QVERIFY(mirror.finish());

        // The J lies low, where the S is drawn.
        Student fill = tkiWith("ILJOSZT");
        for (const Piece &piece : {kI, kL, Piece{J, South, 6, 1}})
            QVERIFY(!fill.play({piece}));
        QVERIFY(fill.finish());
    }

    void saysWhereAPieceBelongs()
    {
        Student student = tkiWith("ILOSZJT");
        const Position before = student.attempt.position();
        const Slip slip = student.play({kI.moved(-3, 0)}).value();
        QCOMPARE(slip.kind, Slip::Kind::WrongPlace);
        QCOMPARE(slip.places, (std::vector<std::vector<Point>>{{{3, 0}, {4, 0}, {5, 0}, {6, 0}}}));
        QVERIFY(student.attempt.position() == before);
        QVERIFY(student.finish());
    }

    void saysWhenAPieceShouldWait()
    {
        Student student = tkiWith("TILOSZJ");
        const Slip slip = student.tap({Button::HardDrop}).value();
        QCOMPARE(slip.kind, Slip::Kind::WrongPiece);
        QCOMPARE(slip.types, Queue{I});
    }

    void saysWhenHoldLosesTheSetup()
    {
        Student student = tkiWith("ITLOSZJ");
        const Slip slip = student.tap({Button::Hold}).value();
        QCOMPARE(slip.kind, Slip::Kind::WrongHold);
        QCOMPARE(slip.types, Queue{I});
    }

    void wantsTheRowsFullBeforeTheSpin()
    {
        Student student = tkiWith("ILZTOSJ");
        for (const Piece &piece : {kI, kL, Piece{Z, North, 4, 1}})
            QVERIFY(!student.play({piece}));
        QCOMPARE(student.play({{T, South, 2, 1}, Spin::Full})->kind, Slip::Kind::EarlySpin);
    }

    void wantsTheSpin()
    {
        Student student = tkiWith("ILOSZJT");
        while (student.attempt.piecesLeft() > 1)
            QVERIFY(!student.play(student.attempt.nextMove()));
        const Event::Locked flat{{T, South, 2, 1}, {.lines = 2}, 0b11};
        QCOMPARE(student.attempt.lock(flat, student.attempt.position())->kind, Slip::Kind::NoSpin);
    }

    void saysWhatAMoveShutsOut()
    {
        Student student = along({"IIII......", "XOOX......", "XOOX......"}, "IOTJLSZ");
        const Slip slip = student.play({{I, North, 1, 2}}).value();
        QCOMPARE(slip.kind, Slip::Kind::ShutsOut);
        QCOMPARE(slip.types, Queue{O});
        QVERIFY(student.finish());
    }

    void saysWhichTwoPiecesWouldWait()
    {
        // The L is right where it is, but then O and Z both come before the I that they lie on.
        Student student = along({"OOZZ......", "OO.ZZ....L", "IIII...LLL"}, "LIOZJST");
        Position after = student.attempt.position();
        after.queue.upcoming = bags("OZIJST");
        const Slip slip = student.attempt.lock({{L, North, 8, 0}}, after).value();
        QCOMPARE(slip.kind, Slip::Kind::Stuck);
        QCOMPARE(slip.types, (Queue{O, Z}));
        QCOMPARE(slip.places.size(), 2U);
    }

    /// Whatever is accepted can be finished, and what the player has seen never changes.
    void randomPlayAlwaysLeavesAWayOn()
    {
        Random random{5};
        int slips = 0;

        for (const char *id :
             {"tki", "perfect-clear", "dt-cannon", "dt-cannon", "mko", "honey-cup"}) {
            Student student{dealOpener(*bookOpener(id), random.next(), Fit::Any).value()};
            while (!student.attempt.done()) {
                std::vector<Move> moves = reachableMoves(View::of(student.game()), {});
                const Queue before = student.game().position().queue.upcoming;
                const Board picture = student.attempt.picture();
                std::erase_if(moves, [&](const Move &move) {
                    return !std::ranges::all_of(move.piece.cells(),
                                                [&](Point cell) { return picture.solid(cell); });
                });
                if (student.play(moves[random.below(int(moves.size()))])) {
                    ++slips;
                    QVERIFY(!student.play(student.attempt.nextMove()));
                }
                const Queue after = student.game().position().queue.upcoming;
                const auto dealt = std::ssize(before) - std::ssize(after);
                QVERIFY(std::equal(before.begin() + dealt, before.begin() + DrillAttempt::kPreviews,
                                   after.begin()));
                QVERIFY(std::is_permutation(before.begin() + dealt, before.end(), after.begin()));
            }
        }
        QVERIFY(slips > 10);
    }

    void neverRefusesAMoveForPiecesOutOfSight()
    {
        // MKO needs an S or a Z early in the second bag, and here they come last.
        Student student = studentOf(bookOpener("mko")->routes, "IJLOSZT");
        const Move move = student.attempt.nextMove();
        QVERIFY(!move.hold);
        Position after = student.attempt.position();
        after.board.place(move.piece);
        const Queue unlucky = parsePieces("JLOSZTIOJLTSZIOJLSZT").value();
        after.queue.upcoming = unlucky;
        QVERIFY(!student.attempt.lock({move.piece}, after));
        const Queue dealt = student.attempt.position().queue.upcoming;
        QVERIFY(dealt != unlucky);
        QVERIFY(std::equal(dealt.begin(), dealt.begin() + 6, unlucky.begin()));
        QVERIFY(std::is_permutation(dealt.begin() + 6, dealt.begin() + 13, unlucky.begin() + 6));
        QVERIFY(student.finish());
    }

    void theDrillDealsOnlySolvablePositions()
    {
        for (int pieces = 2; pieces <= 7; ++pieces) {
            for (const std::uint64_t seed : {1, 2, 3}) {
                Student student{dealClear(pieces, seed).value()};
                QCOMPARE(student.attempt.piecesLeft(), pieces);
                QVERIFY(student.attempt.position().hold);
                QVERIFY(student.finish());
                QVERIFY(student.clears.back().perfect);
            }
        }
    }

    void saysWhyAPerfectClearIsLost()
    {
        const auto slipAt = [](const Piece &piece) {
            Position position = positionOf({"XXXX......", "XXXX......"}, "OOO");
            position.queue.upcoming = bags("OOOO");
            return Student{DrillAttempt::toClear(2, position).value()}.play({piece});
        };
        QVERIFY(!slipAt({O, North, 6, 0}));
        QCOMPARE(slipAt({O, North, 0, 2})->kind, Slip::Kind::TooHigh);
        const Slip slip = slipAt({O, North, 5, 0}).value();
        QCOMPARE(slip.kind, Slip::Kind::WallsOff);
        QCOMPARE(slip.places.at(0), (std::vector<Point>{{4, 0}, {4, 1}}));
    }

    void aQuizHasOneAnswer()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Opener *answer = &openerBook()[seed - 1];
            const Quiz quiz = dealQuiz(*answer, {}, seed).value();
            const Queue &queue = quiz.attempt.position().queue.upcoming;
            const Pattern bag = Pattern::after({queue.begin(), queue.begin() + 7}, kWholeBag, 7);
            QCOMPARE(quiz.choices.size(), 3U);
            for (const Quiz::Choice &choice : quiz.choices) {
                QCOMPARE(coverOdds(choice.opener->standingStages(), bag, Hold::Allowed)->solved,
                         choice.opener == answer);
                QCOMPARE(choice.stuck.size(), choice.opener == answer ? 0U : 2U);
            }
        }
    }

    void readsAFumenInEachStyle()
    {
        const Opener &dt = *bookOpener("dt-cannon");
        const std::vector<int> both{2, 3};
        QCOMPARE(
            ownFrom({{dt.drawings[0], {}, "Mine"}, {dt.drawings[1]}, {dt.drawings[2]}}).spins(),
            both);

        Student student{dealOpener(dt, 1, Fit::AsDrawn).value()};
        std::vector<FumenPage> byPiece;
        while (!student.attempt.done()) {
            byPiece.push_back({student.attempt.position().board, student.attempt.nextMove().piece});
            QVERIFY(!student.play(student.attempt.nextMove()));
        }
        const Opener own = ownFrom(byPiece);
        QCOMPARE(own.spins(), both);
        QCOMPARE(own.routes.front().parts.size(), byPiece.size());
        QVERIFY(Student{dealOpener(own, 2, Fit::Any).value()}.finish());

        const Opener outline = ownFrom({{remainderOf(bookOpener("mko")->drawings[0])}});
        QCOMPARE(firstBagOdds(outline), firstBagOdds(*bookOpener("mko")));
    }

    void aPieceDrawnTwiceStartsInHold()
    {
        const Opener own = ownFrom(
            {{boardOf({".Z........", "ZZ.......I", "Z...LLOOJI", "OO.SSLOOJI", "OOSS.L.JJI"})}});
        QCOMPARE(firstBagOdds(own)->total, 5040U);
        QVERIFY(firstBagOdds(own)->solved >= 4200);
        Student student{dealOpener(own, 1, Fit::AsDrawn).value()};
        QCOMPARE(student.attempt.position().hold, O);
        QVERIFY(student.finish());
    }

    void aPieceInTheAirIsNoPartOfASetup()
    {
        const Board setup = boardOf({"OO........", "OOIIII...."});
        const Opener own = ownFrom({{setup, Piece{PieceType::T, Orientation::North, 4, 19}}});
        QVERIFY(own.drawings == std::vector{setup});
    }

    void saysWhyAFumenIsNoOpener()
    {
        const auto errorOf = [](const std::vector<std::string> &rows) {
            return OwnOpeners::read(*encodeFumen({{boardOf(rows)}})).error;
        };
        QVERIFY(!OwnOpeners::read("hello").error.isEmpty());
        QVERIFY(errorOf({}).contains("no pieces"));
        QVERIFY(errorOf({"XXX......."}).contains("no pieces"));
        QCOMPARE(errorOf(std::vector<std::string>(21, "I.........")).left(20),
                 "This setup is 21 row");
        QVERIFY(errorOf({"LLLL......"}).contains("do not form"));
        QVERIFY(errorOf({"OOOOOOOO..", "OOOOOOOO.."}).contains("No bags"));
        QVERIFY(errorOf({"IIII......", ".........."}).contains("No bags"));
    }
};

QUADWELL_SUITE(AttemptTest)
#include "attempt_test.moc"
