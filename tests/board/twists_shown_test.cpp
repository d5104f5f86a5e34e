#include "tests/board/rig.h"
#include "tests/support/suite.h"
#include "ui/board/console_card.h"

using namespace quadwell;
using namespace quadwell::test;

class TwistsShownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLockedPieceFadesAndTheEndUncoversIt()
    {
        Setup setup = readyToClear({});
        setup.rules.sight = 1000;
        setup.rules.ghost = false;
        BoardRig rig(setup);
        rig.view.setUnseenOpacity(0);
        const QPoint cell = rig.view.cellRect({9, 1}).center();
        const QRgb empty = rig.frame().pixel(cell);
        rig.tap(Button::HardDrop);
        const QRgb filled = rig.frame(900).pixel(cell);
        QVERIFY(filled != empty);
        QCOMPARE(rig.frame(100 + Veil::kFade).pixel(cell), empty);
        rig.model.resign(0);
        QCOMPARE(rig.frame(Veil::kUncovering).pixel(cell), filled);
    }

    void cellsKeepTheirAgeWhenRowsGoAndCome()
    {
        Veil veil;
        veil.reset(5000);
        const Piece upright{PieceType::I, Orientation::East, 9, 2};
        veil.hear({Event::Locked{upright, {.lines = 1}, 1}}, 0);
        QCOMPARE(veil.opacity({0, 0}, Veil::kGlimpse, false), 1);
        veil.hear({Event::GarbageRose{2}}, 1000);
        QCOMPARE(veil.opacity({0, 1}, 2000, false), 1);
        QCOMPARE(veil.opacity({0, 2}, 2000, false), 0);
        QCOMPARE(veil.opacity({9, 4}, 2000, false), 1);
        QCOMPARE(veil.opacity({9, 5}, 2000, false), 0);
        QCOMPARE(veil.nextChange(2000), 5000);
        QCOMPARE(veil.nextChange(7000), kNever);
    }

    void consoleFiguresCountTheFallingPiece()
    {
        Setup setup = setupOf("classic");
        QVERIFY(ConsoleCard::suits(setup) && !ConsoleCard::suits(setupOf("basic")));
        setup.start = positionOf({}, "T");
        setup.start->tally = {.lines = 12, .clears = {4, 0, 0, 2}, .drought = 12, .burn = 3};
        const ConsoleFigures figures = ConsoleFigures::of(GameLog{setup}.play().game());
        QCOMPARE(figures, (ConsoleFigures{67, 13, 3, {0, 0, 1}}));
    }
};

QUADWELL_SUITE_IN(TwistsShownTest, QApplication)
#include "twists_shown_test.moc"
