#include "tests/support/app.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/shell/settings.h"

#include <QMenu>
#include <QScreen>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// The bounds of the pixels that differ by more than the rounding of a blend.
QRect difference(const QImage &a, const QImage &b)
{
    const QImage first = a.convertToFormat(QImage::Format_RGB32);
    const QImage second = b.convertToFormat(QImage::Format_RGB32);
    QRect bounds;
    for (int y = first == second ? first.height() : 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb p = first.pixel(x, y);
            const QRgb q = second.pixel(x, y);
            if (std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q))
                    + std::abs(qBlue(p) - qBlue(q))
                > 3)
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

    /// Where the next frame differs from a picture painted afresh.
    static QRect staleArea(const App &app)
    {
        app.board().nextFrame();
        App::settle();
        return staleAreaNow(app);
    }

    static QRect staleAreaNow(const App &app)
    {
        const QRect area(app.board().mapTo(&app.window(), QPoint()), app.board().size());
        const QImage onScreen =
            app.window().screen()->grabWindow(app.window().winId()).toImage().copy(area);
        return difference(onScreen, app.window().grab(area).toImage());
    }

private Q_SLOTS:
    void theSceneFitsEveryWindow()
    {
        QCOMPARE(SeatLayout::arrange(SeatLayout::areaFor(30), 1).front().cell, 30);
        for (const QSize size :
             {QSize(480, 535), QSize(480, 2000), QSize(1920, 1055), QSize(3840, 2160)}) {
            for (const int seats : {1, 2}) {
                for (const SeatLayout &seat : SeatLayout::arrange(size, seats)) {
                    QVERIFY(QRect({}, size).contains(seat.bounds));
                    for (const QRect &part :
                         {seat.playArea(), seat.leftColumn, seat.rightColumn, seat.caption()})
                        QVERIFY(seat.bounds.contains(part));
                    QVERIFY(!seat.callouts().intersects(seat.well));
                    QVERIFY(!seat.callouts().intersects(seat.figuresCard(seat.leftColumn, 4)));
                    QVERIFY(
                        !seat.nextCard(kMaxPreviews).intersects(seat.figure(seat.rightColumn, 0)));
                }
            }
        }
    }

    void repaintingOnlyWhatChangedLeavesNothingStale_data()
    {
        QTest::addColumn<QString>("mode");
        for (const char *mode : {"sprint", "classic", "two-player"})
            QTest::newRow(mode) << mode;
    }

    void repaintingOnlyWhatChangedLeavesNothingStale()
    {
        QFETCH(QString, mode);
        App app;
        app.window().resize(480, 560);
        app.preferences().set(settings::kReducedMotion, false);
        app.play(mode.toStdString());
        Random random{3};
        int step = 0;
        for (; step < 150 && app.running(); ++step) {
            if (step % 5 == 0 && mode == "sprint")
                app.stackTidily(app.game().tally().pieces + 1, 0);
            else
                app.tapButton(Button(mode == "sprint" ? random.below(3) : random.below(8)));
            app.wait(random.below(150));
            QCOMPARE(staleArea(app), QRect());
        }
        QCOMPARE_GT(step, 40);
    }

    void aStalePictureWouldBeSeen()
    {
        App app;
        app.play("zen");
        QCOMPARE(staleArea(app), QRect());
        const QSignalBlocker unheard(app.model());
        app.model().setButton(0, Button::Hold, true);
        QVERIFY(!staleAreaNow(app).isEmpty());
    }

    void attacksAndRoundsLeaveNothingStaleOnEitherSeat()
    {
        App app;
        app.window().resize(480, 560);
        app.play("two-player");
        const auto tap = [&](int seat, Button button) {
            app.model().setButton(seat, button, true);
            app.model().setButton(seat, button, false);
        };
        while (app.running() && app.game(1).position().garbage.waitingRows() == 0) {
            for (const Button button : test::tidyKeys(app.game()))
                tap(0, button);
            tap(0, Button::HardDrop);
            QCOMPARE(staleArea(app), QRect());
        }
        QVERIFY(app.game(1).position().garbage.waitingRows() > 0);
        while (app.running() && app.model().match().wins(0) < 2) {
            tap(1, Button::HardDrop);
            app.wait(300);
            QCOMPARE(staleArea(app), QRect());
        }
        QCOMPARE(app.model().match().wins(0), 2);
    }

    void aThemeFileIsOfferedAndABadOneRefused()
    {
        App app;
        const QString folder = app.services().storage.folders().themes();
        QVERIFY(QDir().mkpath(folder));
        writeAll(folder + "/Mine.json", "{\"version\": 1, \"well\": \"navy\"}");
        writeAll(folder + "/bad.json", "{\"version\": 1, \"wel\": \"navy\"}");
        QVERIFY(app.window().findChild<QAction *>("theme-mine.json") == nullptr);
        Q_EMIT app.window().findChild<QMenu *>("themes")->aboutToShow();
        app.trigger("theme-mine.json");
        app.trigger("theme-bad.json");
        App::settle();
        QVERIFY(app.shows("bad.json"));
        app.relaunch();
        QCOMPARE(app.services().look.theme().well, QColor("navy"));
    }

    void theFrameTimerRestsWhenNothingMoves()
    {
        App app;
        app.preferences().set(settings::kReducedMotion, false);
        app.play("zen");
        QVERIFY(!app.board().frameTimer().isActive());
        app.tapButton(Button::HardDrop);
        QVERIFY(app.board().frameTimer().isActive());
        app.wait(1500); // the drop's effects end, and its key hint has faded a step
        app.board().nextFrame();
        QVERIFY(!app.board().frameTimer().isActive());
    }
};

QUADWELL_WINDOW_SUITE(BoardTest)
#include "board_test.moc"
