#include "tests/rules/rig.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

Rules classic(int level = 0)
{
    Rules rules = setupOf("classic").rules;
    rules.startLevel = level;
    return rules;
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesKeepTheConsolesRate()
    {
        QCOMPARE(classicFrameTime(1), 17);
        QCOMPARE(classicFrameTime(600'988), 10'000'000);
    }

    void gravity()
    {
        const QList<int> perRow{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4,
                                3,  3,  3,  2,  2,  2,  2,  2,  2, 2, 2, 2, 2, 1, 1};
        for (int level = 0; level < perRow.size(); ++level) {
            Position position = positionFrom("T", "");
            position.tally.lines = 10 * level;
            const int frames = perRow[level];
            QCOMPARE(Rig(position, classic())
                         .play(QString("#%1").arg(98 + 2 * frames))
                         .frames<Event::Fell>(),
                     QString("97 %1 %2").arg(97 + frames).arg(97 + 2 * frames));
        }
    }

    void shifts_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("frames");
        QTest::addColumn<int>("column");
        QTest::newRow("delay and repeat") << "#1 +left #90" << "1 17 23 29" << 1;
        QTest::newRow("a tap within a frame") << "#5 left #90" << "5" << 4;
        QTest::newRow("right wins") << "#1 +left +right #18" << "1 17" << 7;
        QTest::newRow("not while down is held") << "#1 +soft #2 +left #10 -soft #26" << "25" << 4;
        QTest::newRow("wall charge") << "#1 +right #40 cw #50" << "1 17 23 41" << 9;
    }

    void shifts()
    {
        QFETCH(QString, script);
        Rig rig("T", "", classic());
        QTEST(rig.play(script).frames<Event::Shifted>(), "frames");
        QTEST(rig.piece().x, "column");
    }

    void aDirectionPressedInTheDelayIsHeldNotPressed()
    {
        // The first piece locks in frame 39, and the second spawns in frame 49.
        QCOMPARE(
            Rig("OO", "", classic()).play("#1 +soft #42 -soft +left #70").frames<Event::Shifted>(),
            "65");
        Rig charged("OO", "", classic());
        charged.play("#1 +left #13 -left +soft #54 -soft +left #70");
        QCOMPARE(charged.frames<Event::Spawned>(), "0 61");
        QCOMPARE(charged.frames<Event::Shifted>(), "1 66");
    }

    void turns_data()
    {
        QTest::addColumn<QString>("clockwise");
        QTest::newRow("T") << "west north east south";
        QTest::newRow("J") << "west north east south";
        QTest::newRow("L") << "west north east south";
        QTest::newRow("S") << "east south east south";
        QTest::newRow("Z") << "east south east south";
        QTest::newRow("I") << "west south west south";
        QTest::newRow("O") << "south south south south";
    }

    void turns()
    {
        QFETCH(QString, clockwise);
        const QString letter = QTest::currentDataTag();
        const QStringList facings = clockwise.split(' ');
        Rig rig(letter, "", classic());
        for (int i = 0; i < 4; ++i) {
            rig.play(QString("cw #%1").arg(3 * i + 3));
            QCOMPARE(describe(rig.piece()), letter + ' ' + facings[i] + " 5,19");
        }
        QCOMPARE(describe(rig.play("ccw #20").piece()), letter + ' ' + facings[2] + " 5,19");
    }

    void hasNoKicksAndNoModernButtons()
    {
        Rig rig("TO", "", classic());
        QCOMPARE(describe(rig.play("hard hold half #5").piece()), "T south 5,19");
        QCOMPARE(describe(rig.play("cw ccw +right #60 -right cw #70").piece()), "T west 9,19");
    }

    void softDrop()
    {
        Rig rig("OO", "", classic());
        QCOMPARE(rig.play("#10 +soft #17 -soft #65").frames<Event::Fell>(), "12 14 16 64");
        rig.play("+soft #150");
        QCOMPARE(rig.frames<Event::Locked>(), "95");
        QCOMPARE(rig.game.tally().score, 14);
        QCOMPARE(rig.piece().y, 19); // Down must be pressed anew
    }

    void entryDelayGrowsWithHeight()
    {
        const QList<int> byCentre{10, 10, 12, 12, 12, 12, 14, 14, 14, 14,
                                  16, 16, 16, 16, 18, 18, 18, 18, 18, 18};
        for (int y = 0; y < 20; ++y) {
            Rig rig("I", rows(y, "....X....."), classic());
            const int lock = 1 + 2 * (20 - y);
            QCOMPARE(rig.play("#1 +soft #62").frames<Event::Spawned>(),
                     QString("0 %1").arg(lock + byCentre[y]));
        }
    }

    void aClearDelaysTheSpawnToAMultipleOfFour()
    {
        for (const auto &[press, spawn] : {std::pair{1, 68}, {2, 72}, {5, 72}, {6, 76}}) {
            Rig rig("I", "XXX....XXX", classic());
            rig.play(QString("#%1 +soft #80").arg(press));
            QCOMPARE(rig.frames<Event::Locked>(), QString::number(press + 40));
            QCOMPARE(rig.frames<Event::Spawned>(), QString("0 %1").arg(spawn));
        }
    }

    void aClearScoresAtTheLevelAfterIt()
    {
        for (const auto &[lines, points] : {std::pair{1, 40}, {2, 100}, {3, 300}, {4, 1200}}) {
            Position position = positionFrom("I", rows(lines, "XXXXX.XXXX"));
            position.tally.lines = 129;
            QCOMPARE(Rig(position, classic(18)).play("cw #170").game.tally().score, 20 * points);
        }
    }

    void firstLevelRise()
    {
        const QList<int> byStart{10,  20,  30,  40,  50,  60,  70,  80,  90,  100,
                                 100, 100, 100, 100, 100, 100, 110, 120, 130, 140,
                                 150, 160, 170, 180, 190, 200, 200, 200, 200, 200};
        for (int start = 0; start < byStart.size(); ++start) {
            const Rules rules = classic(start);
            QCOMPARE(rules.levelAt(byStart[start] - 1, 0), start);
            QCOMPARE(rules.levelAt(byStart[start], 0), start + 1);
            QCOMPARE(rules.levelAt(byStart[start] + 9, 0), start + 1);
            QCOMPARE(rules.levelAt(byStart[start] + 10, 0), start + 2);
        }
    }

    void theGameEndsOnlyWhenAnOverlappingPieceLocks()
    {
        const QString tower = rows(20, "....X.....");
        Rig stuck("O", tower, classic());
        QVERIFY(!stuck.play("#97").game.over());
        QCOMPARE(stuck.play("#200").frames<Event::Lost>(), "97");
        QVERIFY(!Rig("O", tower, classic()).play("right #200").game.over());
    }

    void cellsAboveTheWellAreDiscarded()
    {
        Rig rig("I", rows(18, ".....X...."), classic());
        QCOMPARE(rig.play("cw #100").game.tally().pieces, 1);
        QCOMPARE(rig.game.board().height(), 20);
    }
};

QUADWELL_SUITE(ClassicTest)
#include "classic_test.moc"
