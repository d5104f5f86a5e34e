#include "engine/rules/finesse.h"
#include "engine/rules/names.h"
#include "tests/rules/rig.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

Event::Locked lockAfterShortestKeys(const Piece &target, const Handling &handling)
{
    Rig rig(QString(letterOf(target.type)), "", {}, handling);
    for (const FinesseKey key : shortestKeys(target)) {
        rig.game.setButton(key.button, true, rig.events);
        rig.game.advanceTo(rig.game.time() + (key.toWall ? 600 : 20), rig.events);
        rig.game.setButton(key.button, false, rig.events);
    }
    return rig.play("hard").all<Event::Locked>().at(0);
}

} // namespace

class FinesseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shortestKeysMatchTheTableAndScoreNoFault_data()
    {
        QTest::addColumn<QString>("letters");
        QTest::addColumn<QString>("facings");
        QTest::addColumn<QString>("byColumn");
        QTest::newRow("O") << "O" << "NESW" << "122101221";
        QTest::newRow("I flat") << "I" << "NS" << "1210121";
        QTest::newRow("I upright") << "I" << "EW" << "2222112222";
        QTest::newRow("S Z flat") << "SZ" << "NS" << "12101221";
        QTest::newRow("S Z upright") << "SZ" << "EW" << "222112322";
        QTest::newRow("north") << "JLT" << "N" << "12101221";
        QTest::newRow("east") << "JLT" << "E" << "223212332";
        QTest::newRow("south") << "JLT" << "S" << "34323443";
        QTest::newRow("west") << "JLT" << "W" << "232123322";
    }

    void shortestKeysMatchTheTableAndScoreNoFault()
    {
        QFETCH(QString, letters);
        QFETCH(QString, facings);
        QFETCH(QString, byColumn);
        const auto types = parsePieces(letters.toStdString()).value();
        for (const PieceType type : types) {
            for (const QChar facing : facings) {
                Piece piece{type, kOrientations[QString("NESW").indexOf(facing)]};
                piece = piece.moved(-piece.bottomLeft().x, -piece.bottomLeft().y);
                QString lengths;
                for (; Board().fits(piece); ++piece.x) {
                    lengths += QString::number(shortestKeys(piece).size());
                    for (const int arr : {33, 0}) {
                        const Event::Locked lock = lockAfterShortestKeys(piece, {.arr = arr});
                        QVERIFY2(lock.piece.sameCells(piece), qPrintable(describe(piece)));
                        QCOMPARE(lock.finesseFaults, 0);
                    }
                }
                QCOMPARE(lengths, byColumn);
            }
        }
    }

    void faults_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("faults");
        QTest::newRow("tapping to the wall") << "" << "left*3" << 2;
        QTest::newRow("a blocked press") << "" << "+left @400 -left left" << 1;
        QTest::newRow("the long way round") << "" << "cw*3" << 2;
        QTest::newRow("a half turn is two") << "" << "half ccw" << 2;
        QTest::newRow("a half turn where two are needed") << "" << "half" << 0;
        QTest::newRow("drops are free") << "" << "soft*5" << 0;
        QTest::newRow("hold starts the count again") << "" << "left right hold" << 0;
        QTest::newRow("a carried direction counts once") << "" << "+left @400 hard @800" << 0;
        QTest::newRow("and it does count") << "" << "+left @400 hard @440 -left right" << 2;
        QTest::newRow("under a roof") << "XX........ .......... .........."
                                      << "soft*19 left*3" << 0;
        QTest::newRow("a spin") << ".XXXXXXXXX" << "left*3 soft*19 cw" << 0;
    }

    void faults()
    {
        QFETCH(QString, board);
        QFETCH(QString, script);
        QTEST(Rig("TT", board).play(script + " hard").game.tally().faults, "faults");
    }
};

QUADWELL_SUITE(FinesseTest)
#include "finesse_test.moc"
