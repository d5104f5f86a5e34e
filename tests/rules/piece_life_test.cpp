#include "tests/rules/rig.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace quadwell;
using namespace quadwell::test;

class PieceLifeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spawnsOneRowLowerIfItCan()
    {
        QCOMPARE(describe(Rig("T").piece()), "T north 4,19");
        QCOMPARE(describe(Rig("T", rows(20, "....X.....")).piece()), "T north 4,20");
    }

    void blockOut()
    {
        const Rig rig("T", rows(21, "....X....."));
        QVERIFY(rig.game.status() == Status::Lost);
        QVERIFY(!rig.game.piece());
        QCOMPARE(rig.game.nextDeadline(), kNever);
    }

    void lockOutNeedsAllFourCellsAboveTheWell()
    {
        QVERIFY(Rig("O", rows(20, "XXXXXX....")).play("left*4 hard").game.over());
        QVERIFY(!Rig("O", rows(19, "XXXXXX....")).play("left*4 hard").game.over());
        QVERIFY(Rig("I", "XXX....XXX " + rows(20, "XXXXXX....")).play("hard").game.over());
    }

    void holdWorksOnceAPiece()
    {
        Rig rig("TIO");
        QCOMPARE(describe(rig.play("cw left @900 hold").piece()), "I north 4,19");
        QCOMPARE(describe(rig.play("hold @1899").piece()), "I north 4,19");
        QCOMPARE(describe(rig.play("hard hold").piece()), "T north 4,19");
        QVERIFY(rig.game.position().hold == PieceType::O);
        QCOMPARE(describe(Rig("TI", "", {.hold = false}).play("hold").piece()), "T north 4,19");
    }

    void gravityFollowsTheFormula()
    {
        for (int level = 1; level <= 25; ++level) {
            const int steps = std::min(level, 20) - 1;
            const auto micros = std::llround(1e6 * std::pow(0.8 - 0.007 * steps, steps));
            Position position = positionFrom("T", "");
            position.tally.lines = 10 * (level - 1);
            Rig rig(position, {});
            const Millis landing = (19 * micros + 999) / 1000;
            QCOMPARE(rig.game.rules().microsecondsPerRow(level), micros);
            QCOMPARE_GT(rig.play(QString("@%1").arg(landing - 1)).piece().y, 0);
            QCOMPARE(rig.play(QString("@%1").arg(landing)).piece().y, 0);
        }
    }

    void progressTowardARow_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("falls");
        QTest::newRow("carries through moves") << "@600 left cw @2000" << "1000 2000";
        QTest::newRow("restarts at a spawn") << "@600 hard @2000" << "1600";
        QTest::newRow("restarts at a soft drop") << "@600 soft @2000" << "600 1600";
        QTest::newRow("carries through a change of speed") << "+soft @75 -soft @600" << "0 50 575";
    }

    void progressTowardARow()
    {
        QFETCH(QString, script);
        QTEST(Rig("TT").play(script).times<Event::Fell>(), "falls");
    }

    void lockDelay_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("lockedAt");
        const QString seven = QString("left right ").repeated(7);
        const QString ledge = "XXXXX.....";
        QTest::newRow("left alone") << "" << "soft*19" << 500;
        QTest::newRow("a shift restarts it") << "" << "soft*19 @499 left" << 999;
        QTest::newRow("a turn restarts it") << "" << "soft*19 @300 cw" << 800;
        QTest::newRow("a blocked move does not") << "" << "left*4 soft*19 @300 left soft" << 500;
        QTest::newRow("fourteen moves") << "" << "soft*19 @100 " + seven << 600;
        QTest::newRow("the fifteenth locks") << "" << "soft*19 @100 " + seven + "left" << 100;
        QTest::newRow("free before the touch") << "" << seven + seven + "soft*19 @9 left" << 509;
        QTest::newRow("stops in the air") << ledge << "soft*18 @400 right" << 1900;
        QTest::newRow("a lower row renews the moves")
            << ledge << "soft*18 " + seven + "right soft " + seven.mid(5) + "@100 right" << 600;
        QTest::newRow("moves in the air count after a touch")
            << ledge << "soft*18 right*3 " + seven + "@100 left*3" << 100;
    }

    void lockDelay()
    {
        QFETCH(QString, board);
        QFETCH(QString, script);
        QTEST(Rig("O", board)
                  .play(script + " @3000")
                  .times<Event::Locked>()
                  .section(' ', 0, 0)
                  .toInt(),
              "lockedAt");
    }

    void aSpentPieceLocksOnLandingBeforeARepeat()
    {
        Rig rig("T", "", {}, {.das = 400});
        rig.play("soft*19 " + QString("left right ").repeated(6) + "half");
        rig.play("half left right @600 +left @1000");
        const Event::Locked lock = rig.all<Event::Locked>().at(0);
        QCOMPARE(rig.times<Event::Locked>().section(' ', 0, 0), "1000");
        QCOMPARE(describe(lock.piece), "T north 3,0");
    }

    void withoutGravityNothingHappensByItself()
    {
        Rig rig("O", "", {.gravity = false});
        QCOMPARE(rig.game.nextDeadline(), kNever);
        rig.play("soft*19 " + QString("left right ").repeated(10) + "@100000");
        QCOMPARE(rig.game.tally().pieces, 0);
    }
};

QUADWELL_SUITE(PieceLifeTest)
#include "piece_life_test.moc"
