#include "tests/rules/rig.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class HandlingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repeat_data()
    {
        QTest::addColumn<Handling>("handling");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("shifts");
        QTest::addColumn<int>("column");
        const Handling usual;
        const Handling instant{.das = 100, .arr = 0};
        QTest::newRow("to the wall") << usual << "+left @900" << "0 167 200 233" << 0;
        QTest::newRow("released early") << usual << "+left @166 -left @900" << "0" << 3;
        QTest::newRow("due before the input") << usual << "+left @167 -left @900" << "0 167" << 2;
        QTest::newRow("a second press") << usual << "+left @100 +left @170" << "0 167" << 2;
        QTest::newRow("a stray release") << usual << "+left -right @170" << "0 167" << 2;
        QTest::newRow("instant") << instant << "+right @900" << "0 100" << 8;
        QTest::newRow("no delay") << Handling{.das = 0, .arr = 0} << "+left" << "0 0" << 0;
        QTest::newRow("charge carries") << usual << "+left @300 hard @340"
                                        << "0 167 200 233 332" << 3;
        QTest::newRow("instant carries") << instant << "+left @300 hard" << "0 100 300" << 0;
        QTest::newRow("the later wins") << usual << "+left @50 +right @220" << "0 50 217" << 5;
        QTest::newRow("the held one takes over")
            << usual << "+left @170 +right @180 -right @250" << "0 167 170 213 246" << 1;
        QTest::newRow("with its own charge")
            << usual << "+left @20 +right @40 -right @170" << "0 20 167" << 3;
        const Handling cancelling{.cancelDas = true};
        QTest::newRow("or with its charge cancelled")
            << cancelling << "+left @170 +right @180 -right @390" << "0 167 170 347 380" << 1;
        QTest::newRow("which spares a direction in force")
            << cancelling << "+right @10 +left @100 -right @180" << "0 10 177" << 3;
        QTest::newRow("cut") << Handling{.dasCut = 80} << "+left @300 hard @420"
                             << "0 167 200 233 380 413" << 2;
        QTest::newRow("instant, cut") << Handling{.das = 100, .arr = 0, .dasCut = 80}
                                      << "+left @300 hard @420" << "0 100 380" << 0;
    }

    void repeat()
    {
        QFETCH(Handling, handling);
        QFETCH(QString, script);
        Rig rig("OO", "", {}, handling);
        QTEST(rig.play(script).times<Event::Shifted>(), "shifts");
        QTEST(rig.piece().x, "column");
    }

    void theDasCut_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("shifts");
        QTest::addColumn<QString>("inVersion1");
        QTest::newRow("spares the countdown's charge") << "+left @400" << "0" << "150";
        QTest::newRow("follows a lock") << "@0 +left @200 hard @400" << "0 100 350" << "0 100 350";
        QTest::newRow("follows a hold") << "@0 +left @200 hold @400" << "0 100 350" << "0 100 350";
        QTest::newRow("holds for the direction that takes over")
            << "@0 +right @120 +left @150 hard @155 -left @400" << "0 100 120 300"
            << "0 100 120 155";
        QTest::newRow("and for a new one") << "@0 hard @10 +left @400" << "10 150" << "10 110";
    }

    void theDasCut()
    {
        QFETCH(QString, script);
        const auto shifts = [&](Timing::DasCut cut) {
            return Rig(positionFrom("TTT", ""), {.timing = {.dasCut = cut}},
                       {.das = 100, .arr = 0, .dasCut = 150}, -3000)
                .play(script)
                .times<Event::Shifted>();
        };
        QTEST(shifts(Timing().dasCut), "shifts");
        QTEST(shifts(Timing::DasCut::HeldAtSpawn), "inVersion1");
    }

    void anInstantRepeatIsOneMoveForTheLock()
    {
        Rig rig("O", "", {}, {.das = 0, .arr = 0});
        QCOMPARE(
            rig.play("soft*19 " + QString("left right ").repeated(3) + "left").game.tally().pieces,
            0);
        QCOMPARE(rig.play("right").game.tally().pieces, 1);
    }

    void softDrop()
    {
        QCOMPARE(Rig("O").play("+soft @160").times<Event::Fell>(), "0 50 100 150");
        QCOMPARE(Rig("O", "", {}, {.softDropFactor = 5}).play("+soft @400").times<Event::Fell>(),
                 "0 200 400");
        Rig sonic("OO", "", {}, {.softDropFactor = 0});
        QCOMPARE(sonic.play("+soft @499").piece().y, 0);
        QCOMPARE(sonic.game.tally().score, 19);
        QCOMPARE(sonic.play("@500").piece().y, 2);
    }

    void onePressDropsOnePiece_data()
    {
        QTest::addColumn<bool>("guard");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("locks");
        QTest::newRow("held") << true << "+hard @5000" << "0";
        QTest::newRow("two quick presses") << true << "hard @1 hard" << "0 1";
        QTest::newRow("just after the timer") << true << "soft*19 @599 hard" << "500";
        QTest::newRow("at the same moment") << true << "soft*19 @500 hard" << "500";
        QTest::newRow("after the guard") << true << "soft*19 @600 hard" << "500 600";
        QTest::newRow("after the move count") << true << "soft*19 cw*15 @50 hard" << "0";
        QTest::newRow("guard off") << false << "soft*19 @501 hard" << "500 501";
    }

    void onePressDropsOnePiece()
    {
        QFETCH(bool, guard);
        QFETCH(QString, script);
        QTEST(Rig("O", "", {}, {.dropGuard = guard}).play(script).times<Event::Locked>(), "locks");
    }

    void holdThatWouldTopOutIsForeseen()
    {
        // The tower reaches the cell where an I has its end, and which an O does not need.
        const QString tower = rows(21, "...X......");
        QVERIFY(Rig("OI", tower).play("@0").game.holdWouldTopOut());
        QCOMPARE(Rig("OI", tower).play("hold").game.status(), Status::Lost);
        QVERIFY(!Rig("OO", tower).play("@0").game.holdWouldTopOut());
        QVERIFY(!Rig("OOI", tower).play("hold").game.holdWouldTopOut());
        QVERIFY(!Rig("OI", tower, {.hold = false}).play("@0").game.holdWouldTopOut());
        QVERIFY(!Rig("OI", tower, {.neverLost = true}).play("@0").game.holdWouldTopOut());
    }

    void initialActions()
    {
        const auto next = [](bool on, const char *script) {
            return describe(Rig("OTLJ", "", {}, {.initialActions = on}).play(script).piece());
        };
        QCOMPARE(next(false, "+cw hard"), "T north 4,19");
        QCOMPARE(next(true, "+cw hard"), "T east 4,19");
        QCOMPARE(next(true, "+ccw hard"), "T west 4,19");
        QCOMPARE(next(true, "+half hard"), "T south 4,19");
        QCOMPARE(next(false, "+hold hard"), "L north 4,19");
        QCOMPARE(next(true, "+hold +cw hard"), "O east 4,20");
    }

    void theCountdownChargesAndSwallowsNothing()
    {
        Rig rig(positionFrom("TO", ""), {}, {.arr = 0}, -3000);
        rig.play("hard cw hold soft @-500 +left @-1");
        QVERIFY(!rig.game.piece());
        QCOMPARE(rig.times<Event::Countdown>(), "-3000 -2000 -1000");
        QCOMPARE(describe(rig.play("@0").piece()), "T north 1,19");
        QCOMPARE(describe(rig.play("cw soft").piece()), "T east 0,18");
        QCOMPARE(rig.play("hold hard").board(), "OO........ OO........");
    }

    void aPositionsPieceDoesNotLockDuringTheCountdown()
    {
        Position position = positionFrom("TO", "");
        position.piece = pieceFrom("O north 4,0");
        Rig rig(position, {}, {}, -3000);
        rig.play("left @600");
        QCOMPARE(rig.times<Event::Locked>(), "500");
    }
};

QUADWELL_SUITE(HandlingTest)
#include "handling_test.moc"
