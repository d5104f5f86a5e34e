#include "engine/rules/names.h"
#include "engine/rules/rotation.h"
#include "tests/rules/rig.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

QString offsets(const std::vector<Point> &points)
{
    QStringList words;
    for (const Point point : points)
        words << QString("%1,%2").arg(point.x).arg(point.y);
    return words.join(' ');
}

/// The offsets that a turn tries, found by blocking each in turn on a real board.
QString kicksTried(PieceType type, Orientation from, Turn turn)
{
    const Piece piece{type, from, 5, 10};
    const Piece unkicked{type, turned(from, turn), 5, 10};
    const Kicks kicks = kicksFor(Rotation::Srs, type, from, turn);
    std::vector<Point> tried;
    for (int i = 0; i < kicks.count; ++i) {
        Board board;
        const Piece room = unkicked.moved(kicks.tests[i].x, kicks.tests[i].y);
        for (int cell = 0; cell < kColumns * kRows; ++cell) {
            if (const Point point{cell % kColumns, cell / kColumns}; !room.covers(point))
                board.set(point, Tile::Garbage);
        }
        if (const auto result = tryTurn(board, piece, turn))
            tried.push_back({result->piece.x - piece.x, result->piece.y - piece.y});
    }
    return offsets(tried);
}

} // namespace

class RotationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kicks_data()
    {
        QTest::addColumn<QString>("common");
        QTest::addColumn<QString>("forI");
        QTest::addColumn<QString>("forO");
        QTest::newRow("NE") << "0,0 -1,0 -1,1 0,-2 -1,-2" << "1,0 -1,0 2,0 -1,-1 2,2" << "0,1";
        QTest::newRow("EN") << "0,0 1,0 1,-1 0,2 1,2" << "-1,0 1,0 -2,0 1,1 -2,-2" << "0,-1";
        QTest::newRow("ES") << "0,0 1,0 1,-1 0,2 1,2" << "0,-1 -1,-1 2,-1 -1,1 2,-2" << "1,0";
        QTest::newRow("SE") << "0,0 -1,0 -1,1 0,-2 -1,-2" << "0,1 1,1 -2,1 1,-1 -2,2" << "-1,0";
        QTest::newRow("SW") << "0,0 1,0 1,1 0,-2 1,-2" << "-1,0 1,0 -2,0 1,1 -2,-2" << "0,-1";
        QTest::newRow("WS") << "0,0 -1,0 -1,-1 0,2 -1,2" << "1,0 -1,0 2,0 -1,-1 2,2" << "0,1";
        QTest::newRow("WN") << "0,0 -1,0 -1,-1 0,2 -1,2" << "0,1 1,1 -2,1 1,-1 -2,2" << "-1,0";
        QTest::newRow("NW") << "0,0 1,0 1,1 0,-2 1,-2" << "0,-1 -1,-1 2,-1 -1,1 2,-2" << "1,0";
        QTest::newRow("NS") << "0,0 0,1 1,1 -1,1 1,0 -1,0" << "1,-1 1,0" << "1,1";
        QTest::newRow("SN") << "0,0 0,-1 -1,-1 1,-1 -1,0 1,0" << "-1,1 -1,0" << "-1,-1";
        QTest::newRow("EW") << "0,0 1,0 1,2 1,1 0,2 0,1" << "-1,-1 0,-1" << "1,-1";
        QTest::newRow("WE") << "0,0 -1,0 -1,2 -1,1 0,2 0,1" << "1,1 0,1" << "-1,1";
    }

    void kicks()
    {
        QFETCH(QString, common);
        QFETCH(QString, forI);
        QFETCH(QString, forO);
        const auto from = QString("NESW").indexOf(QTest::currentDataTag()[0]);
        const auto to = QString("NESW").indexOf(QTest::currentDataTag()[1]);
        for (const PieceType type : kPieceTypes) {
            QCOMPARE(kicksTried(type, kOrientations[from], static_cast<Turn>((to - from + 4) % 4)),
                     type == PieceType::I   ? forI
                     : type == PieceType::O ? forO
                                            : common);
        }
    }

    void immobileTIsNoSpinUnderImmobileExceptT()
    {
        const Board board = *parseBoard({"....X.....", "......X...", "..X...X..."});
        const auto detectSpin = [&](PieceType type, SpinTest test) {
            return tryTurn(board, {type, Orientation::West, 4, 0}, Turn::Clockwise, {.spins = test})
                ->spin;
        };
        QCOMPARE(detectSpin(PieceType::T, SpinTest::AllPieces), Spin::Mini);
        QCOMPARE(detectSpin(PieceType::T, SpinTest::ImmobileExceptT), Spin::None);
        QCOMPARE(detectSpin(PieceType::S, SpinTest::ImmobileExceptT), Spin::Mini);
    }

    void shapes()
    {
        const QStringList north{"-1,0 0,0 1,0 2,0",  "0,0 0,1 1,0 1,1",  "-1,0 0,0 0,1 1,0",
                                "-1,0 -1,1 0,0 1,0", "-1,0 0,0 1,0 1,1", "-1,0 0,0 0,1 1,1",
                                "-1,1 0,0 0,1 1,0"};
        const QStringList east{"0,-2 0,-1 0,0 0,1", "0,-1 0,0 1,-1 1,0", "0,-1 0,0 0,1 1,0",
                               "0,-1 0,0 0,1 1,1",  "0,-1 0,0 0,1 1,-1", "0,0 0,1 1,-1 1,0",
                               "0,-1 0,0 1,0 1,1"};
        const auto sorted = [](Cells cells) {
            std::ranges::sort(cells);
            return offsets({cells.begin(), cells.end()});
        };
        for (int i = 0; i < 7; ++i) {
            QCOMPARE(sorted(shapeOf(kPieceTypes[i], Orientation::North)), north[i]);
            QCOMPARE(sorted(shapeOf(kPieceTypes[i], Orientation::East)), east[i]);
        }
    }

    void withoutKicksOnlyTheFirstTestCounts()
    {
        QCOMPARE(describe(Rig("T").play("cw left*5 cw").piece()), "T south 1,19");
        QCOMPARE(describe(Rig("T", "", {.turning = {.kicks = false}}).play("cw left*5 cw").piece()),
                 "T east 0,19");
    }

    void spins_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("piece");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("spin");
        QTest::addColumn<int>("lines");
        const auto row = [](const char *name, const QString &board, const char *piece,
                            const char *script, Spin spin, int lines) {
            QTest::newRow(name) << board << piece << script << int(spin) << lines;
        };
        const QString slot = "XXXX...... XXX...XXXX XXXX.XXXXX";
        const QString tower = "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX";
        row("double", slot, "T east 4,1", "cw", Spin::Full, 2);
        row("no turn", slot, "T south 4,1", "", Spin::None, 2);
        row("blocked moves keep it", slot, "T east 4,1", "cw left right soft", Spin::Full, 2);
        row("each turn judges afresh", slot, "T east 4,1", "cw cw cw", Spin::Mini, 1);
        row("half turn", slot, "T north 4,1", "half", Spin::Full, 2);
        row("two corners", "XXX...XXXX XXXX.XXXXX", "T east 4,1", "cw", Spin::None, 2);
        row("wall as corners", ".XXXXXXXXX", "T north 1,1", "cw", Spin::Mini, 1);
        row("triple", tower, "T north 2,3", "cw", Spin::Full, 3);
        row("fifth test upgrades", "XX........ X......... X.XXXXXXXX X..XXXXXXX X..XXXXXXX",
            "T north 2,3", "cw", Spin::Full, 2);
        row("a drop ends it", ".X........ " + rows(5, ".........."), "T south 1,4", "ccw",
            Spin::None, 0);
        row("a shift ends it", "XXXX...... XXX....XXX XXXX.XXXXX", "T west 4,1", "cw right",
            Spin::None, 0);
        row("only T", rows(4, "XXXX.XXXXX"), "I east 4,2", "half", Spin::None, 4);
    }

    void spins()
    {
        QFETCH(QString, board);
        QFETCH(QString, piece);
        QFETCH(QString, script);
        Position position = positionFrom("", board);
        position.piece = pieceFrom(piece);
        QVERIFY(position.board.fits(*position.piece));
        const Clear clear =
            Rig(position, {}).play(script + " hard").all<Event::Locked>().at(0).clear;
        QTEST(int(clear.spin), "spin");
        QTEST(clear.lines, "lines");
    }
};

QUADWELL_SUITE(RotationTest)
#include "rotation_test.moc"
