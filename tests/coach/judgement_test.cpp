#include "engine/coach/fault.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using enum Orientation;
using enum PieceType;
using Kind = Reason::Kind;
using Rows = std::vector<std::string>;

namespace {

constexpr Rules kOnePiece{.previews = 0, .hold = false};
constexpr Skills kBeginner{false, false, false, false};

Reason reasonFor(const Rows &rows, const std::string &queue, const Piece &played,
                 const Skills &skills = {})
{
    Game game({.previews = int(queue.size()) - 1, .hold = false, .gravity = false}, {},
              test::positionOf(rows, queue));
    return faultOf(Decision(game, Aim::Score, skills, {played})).reason;
}

} // namespace

class JudgementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesWhatWasMissed()
    {
        const Reason quad = reasonFor(Rows(5, "XXXXXXXXX."), "I", {I, North, 1, 5});
        QCOMPARE(quad.kind, Kind::MissedQuad);
        QVERIFY(quad.cells.size() == 4 && std::ranges::count(quad.cells, 9, &Point::x) == 4);
        const Rows slot{"XXX.......", "XX...XXXXX", "XXX.XXXXXX"};
        QCOMPARE(reasonFor(slot, "T", {T, North, 7, 2}).kind, Kind::MissedTSpin);
        QCOMPARE(reasonFor(slot, "OT", {O, North, 4, 2}).kind, Kind::LosesSlot);
        QCOMPARE(reasonFor(Rows(14, "XXXXXXXX.."), "O", {O, North, 0, 14}).lines, 2);
        const Reason clear = reasonFor(Rows(2, "XXXXXX...."), "OO", {O, North, 7, 0});
        QCOMPARE(clear.kind, Kind::MissedPerfectClear);
        QCOMPARE(std::tuple(clear.count, clear.lines, clear.cells.size()), std::tuple(2, 2, 8U));
    }

    void pointsAtTheHarmDone()
    {
        QCOMPARE(reasonFor({"XXX.XXXX.."}, "O", {O, North, 3, 1}),
                 (Reason{Kind::CoversGap, {{3, 0}}, 3}));
        QCOMPARE(reasonFor({"XXXXXXXX..", "XXXXX.XXXX"}, "O", {O, North, 4, 2}),
                 (Reason{Kind::BuriesGap, {{5, 0}}, 5}));
        const Reason well = reasonFor(Rows(4, "XXXXXXXXX."), "O", {O, North, 8, 4});
        QCOMPARE(std::tuple(well.kind, well.column, well.lines),
                 std::tuple(Kind::BlocksWell, 9, 4));
        QCOMPARE(reasonFor(Rows(3, ".XXXXXXXX."), "O", {O, North, 1, 3}).kind, Kind::None);
        const Reason pit = reasonFor(Rows(3, "...XXXXXX."), "I", {I, East, 1, 2});
        QCOMPARE(std::tuple(pit.kind, pit.column, pit.lines), std::tuple(Kind::Uneven, 0, 4));
        const Reason room =
            reasonFor({"X....XXXX.", "XXXXXXXXX.", "XXXXXXXXX."}, "IS", {I, North, 2, 2});
        QCOMPARE(std::tuple(room.kind, room.piece), std::tuple(Kind::NextPieces, S));
        QCOMPARE(reasonFor(Rows(14, "XXXX......"), "I", {I, East, 3, 16}).kind, Kind::TooHigh);
        QCOMPARE(reasonFor(Rows(19, "XXXXXX...."), "OT", {O, North, 4, 19}).kind, Kind::EndsGame);
    }

    void seesNoFaultInARoofForASlotOrInAHoleThatCannotBeHelped()
    {
        QCOMPARE(reasonFor({"XX...XXXXX", "XXX.XXXXXX"}, "J", {J, North, 1, 2}).kind, Kind::None);
        QCOMPARE(reasonFor({}, "S", {S, North, 4, 0}).kind, Kind::None);
    }

    void leavesAnUnfinishedSlotToAPlayerWhoSpins()
    {
        const Rows slot{"XX...XXX..", "XXX.XXXX.."};
        QCOMPARE(reasonFor(slot, "J", {J, North, 1, 2}).kind, Kind::None);
        QCOMPARE(reasonFor(slot, "J", {J, North, 1, 2}, kBeginner).kind, Kind::CoversGap);
    }

    void leavesAnOverhangThatAPieceInViewFills()
    {
        const Rows ledge(2, "......XXX.");
        QCOMPARE(reasonFor(ledge, "IO", {I, North, 5, 2}).kind, Kind::None);
        QCOMPARE(reasonFor(ledge, "IS", {I, North, 5, 2}).kind, Kind::CoversGap);
    }

    void aSlotIsNoHoleToDigOut()
    {
        const Rows slot{"XXX.......", "XX...XXXXX", "XXX.XXXXXX"};
        QCOMPARE(reasonFor(slot, "O", {O, North, 1, 3}).kind, Kind::None);
        QCOMPARE(reasonFor(slot, "O", {O, North, 1, 3}, kBeginner).kind, Kind::BuriesGap);
    }

    void saysHowTheHoleCouldHaveBeenAvoided()
    {
        const auto remedy = [](const Rows &rows, const char *queue, const Piece &played) {
            const Rules rules{.previews = int(queue[1] != 0), .hold = queue[1] != 0};
            return judgePlacement(rules, Aim::Sprint, test::positionOf(rows, queue), played,
                                  Spin::None)
                .remedy;
        };
        QCOMPARE(remedy({}, "SO", {S, North, 4, 0}), Remedy::Hold);
        QCOMPARE(remedy({"XXXX..XXXX"}, "O", {O, North, 3, 1}), Remedy::Clear);
    }

    void asksNoSpinOfABeginner()
    {
        const Position position =
            test::positionOf({"XXX.......", "XX...XXXXX", "XXX.XXXXXX"}, "TO");
        const auto better = [&](const Skills &skills) {
            return judgePlacement({.previews = 1}, Aim::Score, position, {T, South, 7, 3},
                                  Spin::None, skills)
                .better;
        };
        QCOMPARE(better({}).spin, Spin::Full);
        QVERIFY(better(kBeginner).spin == Spin::None && !better(kBeginner).hold);
    }

    void judgesAnAttempt()
    {
        const Position position = test::positionOf(Rows(5, "XXXXXXXXX."), "I");
        const Piece quad{I, East, 9, 2};
        const Judgement bad =
            judgePlacement(kOnePiece, Aim::Score, position, {I, North, 7, 5}, Spin::None);
        QVERIFY(bad.mistake() && !bad.good() && !bad.nearMiss);
        QVERIFY(bad.better.sameAs({quad}));
        const Judgement best = judgePlacement(kOnePiece, Aim::Score, position, quad, Spin::None);
        QCOMPARE(best.loss, 0);
        QVERIFY(best.value > bad.value);
        QVERIFY(
            judgePlacement(kOnePiece, Aim::Score, position, {I, East, 8, 7}, Spin::None).nearMiss);
    }

    void aSprintIsNotMarkedDownForSkippingASpin()
    {
        const Position position =
            test::positionOf({"XX...XXXXX", "XXX.XXXXXX", "XXX.XXXXXX"}, "TJO");
        const auto judged = [&](Aim aim) {
            return judgePlacement({.previews = 2}, aim, position, {T, South, 3, 2}, Spin::None);
        };
        QVERIFY(judged(Aim::Sprint).good());
        QVERIFY(!judged(Aim::Versus).good());
    }

    void suggestsOnlyWhatGravityAllows()
    {
        Rows rows(8, ".......XX.");
        rows.insert(rows.end(), 5, "XXXXXXXXX.");
        const auto betterAt = [&](int level) {
            Rules rules = kOnePiece;
            rules.startLevel = level;
            return judgePlacement(rules, Aim::Score, test::positionOf(rows, "I"), {I, East, 3, 7},
                                  Spin::None)
                .better.piece;
        };
        QCOMPARE(betterAt(1).x, 9);
        QVERIFY(betterAt(20).x < 7);
    }

    void aPieceThatHoldBroughtUnseenIsJudgedOnItsOwn()
    {
        const Position position = test::positionOf(Rows(5, "XXXXXXXXX."), "OI");
        const Judgement judgement =
            judgePlacement({.previews = 0}, Aim::Score, position, {I, North, 1, 5}, Spin::None);
        QVERIFY(judgement.better.hold);
        QCOMPARE(judgement.reason.kind, Kind::MissedQuad);
    }
};

QUADWELL_SUITE(JudgementTest)
#include "judgement_test.moc"
