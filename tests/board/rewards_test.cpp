#include "tests/board/rig.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace quadwell;
using namespace quadwell::test;

namespace {

const std::string kOpen = "JJJJJJJJJ.";
const std::string kStays = "ZZZZ......";
const std::vector<std::string> kQuad{kStays, kOpen, kOpen, kOpen, kOpen};

int pixelsOf(const QImage &image, const QRect &area, const QColor &colour)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += int(image.pixel(x, y) == colour.rgb());
    }
    return count;
}

int pixelsChanged(const QImage &a, const QImage &b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += int(a.pixel(x, y) != b.pixel(x, y));
    }
    return count;
}

} // namespace

class RewardsTest : public QObject {
    Q_OBJECT

    static Setup setupFor(const QString &feat)
    {
        Setup setup = readyToClear(kQuad);
        if (feat == "single" || feat == "combo" || feat == "level")
            setup = readyToClear({kStays, kOpen});
        if (feat == "perfect")
            setup = readyToClear({kOpen, kOpen, kOpen, kOpen});
        if (feat == "spin") {
            setup = readyToClear({"JJJJ......", "JJJ...JJJJ", "JJJJ.JJJJJ"});
            setup.start->piece = Piece{PieceType::T, Orientation::South, 4, 1};
            setup.start->spin = Spin::Full;
        }
        setup.start->chain = {.clearsInARow = feat == "combo" ? 6 : 0,
                              .backToBack = feat == "back-to-back"};
        setup.start->tally.lines = feat == "level" ? 9 : 0;
        return setup;
    }

private Q_SLOTS:
    void eachFeatIsNamedWithOrWithoutMotion_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::newRow("single") << QStringList{"+100"};
        QTest::newRow("quad") << QStringList{"QUAD", "+800"};
        QTest::newRow("spin") << QStringList{"T-SPIN", "DOUBLE", "+1,200"};
        QTest::newRow("back-to-back") << QStringList{"BACK-TO-BACK", "QUAD", "+1,200"};
        QTest::newRow("combo") << QStringList{"COMBO ×6", "+400"};
        QTest::newRow("perfect") << QStringList{"QUAD", "+2,800", "PERFECT", "CLEAR"};
        QTest::newRow("level") << QStringList{"+100", "LEVEL 2"};
    }

    void eachFeatIsNamedWithOrWithoutMotion()
    {
        QFETCH(QStringList, words);
        QLocale::setDefault(QLocale::English);
        for (const bool still : {false, true}) {
            BoardRig rig(setupFor(QTest::currentDataTag()),
                         {.themeId = "dark", .reducedMotion = still});
            rig.tap(Button::HardDrop);
            const QImage first = rig.frame();
            QCOMPARE(rig.view.callouts(), words);
            QCOMPARE(rig.frame(300) == first, still);
            rig.frame(4000);
            QCOMPARE(rig.view.callouts(), QStringList());
        }
    }

    void aSingleIsQuieterThanEveryFeat()
    {
        const auto showOf = [](const QString &feat) {
            BoardRig rig(setupFor(feat == "best" ? "single" : feat));
            rig.tap(Button::HardDrop);
            if (feat == "best")
                rig.view.passedBest();
            rig.frame();
            const QImage during = rig.frame(450);
            return pixelsChanged(during, rig.frame(450 + 3600));
        };
        const int single = showOf("single");
        for (const char *feat :
             {"quad", "spin", "back-to-back", "combo", "perfect", "level", "best"})
            QVERIFY2(showOf(feat) > single * 3 / 2, feat);
    }

    void theFlashNeverTouchesTheRowsThatFall()
    {
        // Flat tiles are one colour, so any light laid over them would show.
        BoardRig rig(readyToClear({kStays, kOpen, kStays, kOpen, kOpen}), {.themeId = "contrast"});
        const QRect column = rig.view.cellRect({1, 8}) | rig.view.cellRect({2, -1});
        const QColor red = rig.look.theme().colourOf(Tile::Z);
        const int before = pixelsOf(rig.frame(), column, red);
        QVERIFY(before > 0);
        rig.tap(Button::HardDrop);
        const QImage first = rig.frame();
        for (const int row : {0, 1, 3})
            QVERIFY(luminance(first.pixel(rig.view.cellRect({6, row}).center())) > 0.5);
        QVERIFY(luminance(first.pixel(rig.view.cellRect({6, 2}).center())) < 0.05);
        for (int i = 0; i < 15; ++i)
            QCOMPARE(pixelsOf(rig.frame(10), column, red), before);
        // After a blink, every cell is where it really is.
        const QImage after = rig.frame();
        for (const int row : {0, 1})
            QCOMPARE(after.pixelColor(rig.view.cellRect({1, row}).center()), red);
    }

    void clearedAndRemainingRowsNeverOverlap()
    {
        Random random{5};
        for (int round = 0; round < 200; ++round) {
            const StackPose pose{.cleared = RowSet(1 + random.below(15)) << random.below(10),
                                 .risen = random.below(3),
                                 .settled = random.below(101) / 100.0};
            for (int gone = 0; gone < 16; ++gone) {
                for (int row = 0; row < 20 && (pose.cleared >> gone & 1) != 0; ++row) {
                    const double floor = row + pose.lift(row);
                    QVERIFY(floor + 1 <= pose.floorOfCleared(gone) + 1e-9
                            || floor >= pose.floorOfCleared(gone) + 1 - pose.settled - 1e-9);
                }
            }
        }
    }

    void countersRollAfterAClear()
    {
        const Setup setup = readyToClear(kQuad);
        Match match(setup);
        Events events;
        match.advanceTo(0, events);
        Counters counters;
        counters.reset(setup);
        counters.update(match.game(), 0, false);
        match.apply({0, 0, KeyChange{Button::HardDrop, true}}, events);
        counters.update(match.game(), 0, true);
        QCOMPARE(counters.all()[0].rollsFrom, "0");
        QCOMPARE(counters.all()[0].value, match.game().tally().score);
        QVERIFY(counters.rolling());
        counters.update(match.game(), 500, false);
        QVERIFY(!counters.rolling());
    }

    void everyFeatLeavesNothingStale_data() { eachFeatIsNamedWithOrWithoutMotion_data(); }

    void everyFeatLeavesNothingStale()
    {
        BoardRig rig(setupFor(QTest::currentDataTag()));
        rig.tap(Button::HardDrop);
        rig.view.passedBest();
        for (int i = 0; i < 40; ++i) {
            const QImage shown = rig.frame(i < 12 ? 33 : 110);
            rig.view.update();
            // Qt rounds a clipped outline's edge a little differently.
            QVERIFY2(pixelsChanged(shown, rig.frame()) < 12, qPrintable(QString::number(rig.now)));
        }
    }

    void anAttackFliesBetweenTheWellsAndCoversNeither()
    {
        const auto layouts = SeatLayout::arrange({1280, 720}, 2);
        const VersusStage::Sides sides{{{layouts[0], Qt::cyan}, {layouts[1], Qt::red}}};
        VersusStage stage;
        stage.launch(0, 4, 2, 3, 0);
        int lastX = 0;
        for (Millis now = 60; now <= 420; now += 40) {
            const QRect area = stage.attacksArea(sides, now).boundingRect();
            QVERIFY(area.right() > std::exchange(lastX, area.right()));
            QVERIFY(area.left() > layouts[0].well.right() - layouts[0].cell / 2
                    && area.right() < layouts[1].well.left());
            QCOMPARE(stage.rowsFlyingTo(1, now), 4);
        }
        QCOMPARE(stage.rowsFlyingTo(1, 500), 0);
    }

    void garbageWarnsBeforeItRisesEvenWithReducedMotion()
    {
        BoardRig rig(readyToClear(kQuad, "two-player"), {.themeId = "dark", .reducedMotion = true});
        const QRect meter = SeatLayout::arrange(rig.view.size(), 2)[1].garbageMeter();
        QCOMPARE(pixelsOf(rig.frame(), meter, rig.look.theme().danger), 0);
        rig.tap(Button::HardDrop);
        QVERIFY(pixelsOf(rig.frame(), meter, rig.look.theme().danger)
                > 3 * meter.width() * meter.height() / 20);
        QCOMPARE(rig.view.callouts(), (QStringList{"QUAD", "ATTACK 4"}));
    }

    void theConsoleLookFollowsTheRulesAndTheLevel()
    {
        Setup setup = setupOf("classic");
        setup.modeId = "any other name";
        const Theme dark = Theme::load("dark");
        const Theme first = Scenery::themeOf(Match(setup), dark);
        QCOMPARE(first.tileStyle, TileStyle::Console);
        setup.rules.startLevel = 1;
        QVERIFY(Scenery::themeOf(Match(setup), dark).tiles != first.tiles);
        QCOMPARE(Scenery::themeOf(Match(setup), Theme::load("contrast")).tiles,
                 Theme::load("contrast").tiles);
        QCOMPARE(Scenery::themeOf(Match(setupOf("basic")), dark).tiles, dark.tiles);
    }

    void aCountUncoversThePausedBoardWhichThenSleeps()
    {
        BoardRig rig(readyToClear(kQuad), {.themeId = "contrast"});
        const QPoint cell = rig.view.cellRect({0, 0}).center();
        rig.view.passedBest();
        rig.model.pause();
        QCOMPARE(rig.frame().pixelColor(cell), rig.look.theme().well);
        QVERIFY(!rig.view.frameTimer().isActive());
        rig.view.showCount(3);
        QCOMPARE(rig.frame(400).pixelColor(cell), rig.look.theme().colourOf(Tile::J));
        QVERIFY(!rig.view.frameTimer().isActive());
        rig.view.showCount(0);
        QCOMPARE(rig.frame(400).pixelColor(cell), rig.look.theme().well);
    }

    void aLearntKeyHintFadesAway()
    {
        BoardRig rig(readyToClear(kQuad, "zen"));
        const QImage without = rig.frame();
        rig.view.setKeyHints({{{"Space"}, "Drop", 1}});
        const QImage with = rig.frame();
        QVERIFY(with != without);
        rig.view.setKeyHints({{{"Space"}, "Drop", 0}});
        const QImage halfway = rig.frame(300);
        QVERIFY(halfway != with && halfway != without);
        QCOMPARE(rig.frame(400), without);
        QVERIFY(!rig.view.frameTimer().isActive());
    }

    void aMoveIsShownWithoutWaitingForAFadingHint()
    {
        BoardRig rig(readyToClear(kQuad, "zen"));
        const QRect hints = SeatLayout::arrange(rig.view.size(), 1).front().keyHints();
        rig.view.setKeyHints({{{"Space"}, "Drop", 1}});
        const QImage before = rig.frame();
        rig.view.setKeyHints({{{"Space"}, "Drop", 0}});
        rig.now += 300;
        rig.tap(Button::Left);
        const QImage moved = rig.shown();
        QVERIFY(moved.copy(hints) == before.copy(hints) && moved != before);
        QVERIFY(rig.frame().copy(hints) != before.copy(hints));
    }

    void theKeyHintsThatAreLeftCloseUp()
    {
        BoardRig rig(readyToClear(kQuad, "zen"));
        rig.view.setKeyHints({{{"C"}, "Hold", 1}});
        const QImage alone = rig.frame();
        rig.view.setKeyHints({{{"Space"}, "Drop", 0}, {{"C"}, "Hold", 1}});
        QCOMPARE(rig.frame(1000), alone);
    }
};

QUADWELL_SUITE_IN(RewardsTest, QApplication)
#include "rewards_test.moc"
