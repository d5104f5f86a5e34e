#include "tests/rules/rig.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr Rules kInstant{.timing = {.speed = Timing::Speed::Instant}};

} // namespace

class TwistsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void underInstantGravityAPieceIsNeverInTheAir()
    {
        Rig rig("T", "XXXXXX..XX XXXXXX..XX", kInstant);
        QCOMPARE(describe(rig.piece()), "T north 4,2");
        QCOMPARE(describe(rig.play("cw right*3").piece()), "T east 6,1");
        QCOMPARE(rig.play("@499").game.tally().pieces, 0);
        QCOMPARE(rig.play("@500").game.tally().pieces, 1);
    }

    void anInstantRepeatCannotLeapAGap()
    {
        Rig rig("O", "XXXXXX..XX XXXXXX..XX", kInstant, {.das = 0, .arr = 0});
        QCOMPARE(rig.play("+right @1").piece().bottomLeft(), (Point{6, 0}));
    }

    void delaysPartThePiecesAndShrinkWithTheLevel()
    {
        Rules rules{.lockDelay = 800};
        rules.delays = {.entry = 400, .clear = 300, .shrink = 10};
        Rig rig("IOT", "XXX....XXX", rules);
        QCOMPARE(rig.play("hard @100 hard @700 hard @2000").times<Event::Spawned>(), "0 700 1100");
        QCOMPARE(rules.entryDelayAt(3, false), 324);
        QCOMPARE(rules.lockDelayAt(3), 648);
        QCOMPARE(rules.lockDelayAt(1000), 100);
    }

    void turnsAndHoldPressedInADelayActOnTheNextPiece()
    {
        Rules rules;
        rules.delays.entry = 200;
        QCOMPARE(describe(Rig("OT", {}, rules).play("hard ccw @200").piece()), "T west 4,19");
        QCOMPARE(describe(Rig("OT", {}, rules).play("hard cw cw @200").piece()), "T south 4,19");
        Rig rig("OTLJ", {}, rules);
        QCOMPARE(describe(rig.play("hard cw hold @200").piece()), "L east 4,19");
        QCOMPARE(describe(rig.play("hard @400").piece()), "J north 4,19");
    }

    void aDirectionChargesDuringADelay()
    {
        Rules rules;
        rules.delays.entry = 200;
        Rig rig("OO", {}, rules, {.das = 100, .arr = 0});
        QCOMPARE(rig.play("hard +left @200").piece().bottomLeft().x, 0);
    }

    void wavesQuickenDownToALimit()
    {
        const Flood flood{.every = 1000, .quicken = 20};
        std::vector<Millis> waves{flood.waveAfter(-3000)};
        while (waves.size() < 7)
            waves.push_back(flood.waveAfter(waves.back()));
        QCOMPARE(waves, (std::vector<Millis>{1000, 1800, 2440, 2952, 3452, 3952, 4452}));
        QCOMPARE(flood.waveAfter(4451), 4452);
        QCOMPARE(Flood{.every = 700}.waveAfter(7000), 7700);
        QCOMPARE(Flood().waveAfter(0), kNever);
    }

    void aWaveWaitsForItsWarningAndALock()
    {
        Rules rules;
        rules.flood = {.every = 2000, .rows = 3};
        rules.exchange.delay = 500;
        Rig rig("IIII", {}, rules);
        QCOMPARE(rig.play("@1999").game.position().garbage.waitingRows(), 0);
        QCOMPARE(rig.play("@2000 hard").game.position().garbage.waitingRows(), 3);
        QCOMPARE(rig.play("@2500 hard").game.stackHeight(), 5);
        QCOMPARE(rig.game.nextWave(), 4000);
    }

    void theWallsOfANarrowWellGrowBack()
    {
        Rules rules;
        rules.shaft.width = 4;
        Rig rig(QString(40, 'I'), {}, rules);
        QCOMPARE(rig.play("left left").piece().bottomLeft().x, 3);
        QCOMPARE(rig.play("hard*40").game.tally().lines, 40);
        QCOMPARE(rig.game.tally().longestCombo, 39);
        QCOMPARE(rig.game.stackHeight(), 0);
        QCOMPARE(rig.game.board().height(), Shaft::kWallHeight);
    }

    void garbageInANarrowWellHasItsHoleThere()
    {
        Rules rules{.gravity = false};
        rules.shaft.width = 5;
        rules.flood.every = 500;
        Rig rig("O", {}, rules);
        QCOMPARE(rig.play("@5000 hard").game.stackHeight(), 12);
        QCOMPARE(rig.game.board().fullRows(), 0U);
        QCOMPARE(rig.game.board().height(), Shaft::kWallHeight);
    }

    void theTallyCountsDroughtAndBurn()
    {
        Rig rig("OOTI", "XXXX..XXXX");
        QCOMPARE(rig.play("hard*3").game.tally().drought, 3);
        const Tally tally = rig.play("hard").game.tally();
        QCOMPARE(tally.drought, 0);
        QCOMPARE(tally.longestDrought, 3);
        QCOMPARE(tally.burn, 1);
        QCOMPARE(tally.byType, (std::array{1, 2, 1, 0, 0, 0, 0}));

        Position position = positionFrom("I", rows(4, "XXXXX.XXXX"));
        position.tally.burn = 5;
        QCOMPARE(Rig(position, {}).play("cw hard").game.tally().burn, 0);
    }

    void consoleLevelsStartAsHighAs29()
    {
        Rules rules{.startLevel = 29};
        QVERIFY(!rules.valid());
        rules.timing.levels = Timing::Levels::Console;
        QVERIFY(rules.valid());
        QCOMPARE(rules.microsecondsPerRow(29), Rules().microsecondsPerRow(20));
        rules.timing.speed = Timing::Speed::Console;
        QCOMPARE(rules.framesPerRow(29), 1);
        QCOMPARE(rules.levelAt(199, 0), 29);
        QCOMPARE(rules.levelAt(200, 0), 30);
    }
};

QUADWELL_SUITE(TwistsTest)
#include "twists_test.moc"
