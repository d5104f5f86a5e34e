#include "engine/modes/feats.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// A long game's snapshot with this board, in which these buttons are tapped.
GameLog logOf(const std::vector<std::string> &rows, std::string_view queue,
              const std::vector<Button> &buttons)
{
    GameLog log{.setup = setupOf("zen"), .endTime = 1000};
    log.setup.start = positionOf(rows, queue);
    log.setup.startTime = 1000;
    for (const Button button : buttons) {
        for (const bool down : {true, false})
            log.inputs.push_back({1000, 0, KeyChange{button, down}});
    }
    return log;
}

GameLog twoQuads()
{
    using enum Button;
    return logOf({8, "XXXXX.XXXX"}, "II", {Clockwise, HardDrop, Clockwise, HardDrop});
}

} // namespace

class FeatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoQuadsEmptyTheWell()
    {
        QCOMPARE(Feats::of(twoQuads()), Feats({.biggestClear = 4,
                                               .clearsInARow = 2,
                                               .backToBacks = 1,
                                               .faultlessLines = 8,
                                               .perfectClears = 1}));
    }

    void aFaultOrAQuietPieceBreaksItsRun()
    {
        using enum Button;
        const Feats feats = Feats::of(
            logOf({8, "XXXXX.XXXX"}, "IOI",
                  {Clockwise, HardDrop, Right, Left, Left, HardDrop, Clockwise, HardDrop}));
        QCOMPARE(
            feats,
            Feats({.biggestClear = 4, .clearsInARow = 1, .backToBacks = 1, .faultlessLines = 4}));
    }

    void aTSpinCountsByItsLines()
    {
        GameLog log = logOf({"XXXX......", "XXX...XXXX", "XXXX.XXXXX"}, "T", {});
        const Piece slotted{
            .type = PieceType::T, .orientation = Orientation::South, .x = 4, .y = 1};
        for (const Spin spin : {Spin::Mini, Spin::Full}) {
            log.inputs = {{1000, 0, Placement{slotted, spin}}};
            QCOMPARE(Feats::of(log).biggestTSpin, spin == Spin::Full ? 2 : 0);
        }
    }

    void botsAndSetBoardsEarnNothing()
    {
        std::array logs{twoQuads(), twoQuads(), twoQuads()};
        logs[0].setup.seats[0].occupant = Occupant::bot(5);
        logs[1].setup.editable = true;
        logs[2].setup.startTime = 0;
        for (const GameLog &log : logs)
            QCOMPARE(Feats::of(log), Feats());
        QCOMPARE(Feats::of(twoQuads(), 1), Feats());
    }
};

QUADWELL_SUITE(FeatsTest)
#include "feats_test.moc"
