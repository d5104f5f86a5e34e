#include "engine/modes/game_log.h"
#include "tests/board/rig.h"
#include "tests/support/suite.h"

#include <deque>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// WCAG 2's general flash threshold. A flash is a pair of opposing changes of 0.1 in luminance,
/// whose darker side is below 0.8. More than three in a second are too many if they cover a
/// quarter of any part of the screen that is a third as wide and a third as high.
class FlashMeter {
public:
    /// A spot is as large as a cell, so the thin lines between falling tiles are not taken for
    /// flashes.
    static constexpr QSize kGrid{32, 24};

    void see(const QImage &frame, Millis now)
    {
        const QImage small = frame.scaled(kGrid, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        // Sums of the spots that flash too often, from the top left corner.
        std::vector sums(kGrid.height() + 1, std::vector(kGrid.width() + 1, 0));
        const QSize field = kGrid / 3;
        for (int y = 0; y < kGrid.height(); ++y) {
            for (int x = 0; x < kGrid.width(); ++x) {
                const bool often =
                    m_spots[y * kGrid.width() + x].see(luminance(small.pixel(x, y)), now) > 6;
                sums[y + 1][x + 1] = int(often) + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
                const int top = std::max(0, y + 1 - field.height());
                const int left = std::max(0, x + 1 - field.width());
                const int inField =
                    sums[y + 1][x + 1] - sums[top][x + 1] - sums[y + 1][left] + sums[top][left];
                m_worstShare =
                    std::max(m_worstShare, double(inField) / (field.width() * field.height()));
            }
        }
    }

    double worstShare() const { return m_worstShare; }

private:
    struct Spot {
        double low = 1;
        double high = 0;
        int direction = 0;
        std::deque<Millis> changes;

        /// Returns the changes in the last second.
        std::size_t see(double value, Millis now)
        {
            low = std::min(low, value);
            high = std::max(high, value);
            const bool rose = direction <= 0 && value - low >= 0.1 && low < 0.8;
            if (rose || (direction >= 0 && high - value >= 0.1 && value < 0.8)) {
                direction = rose ? 1 : -1;
                low = high = value;
                changes.push_back(now);
            }
            std::erase_if(changes, [now](Millis time) { return time <= now - 1000; });
            return changes.size();
        }
    };

    std::vector<Spot> m_spots{std::size_t{kGrid.width()} * kGrid.height()};
    double m_worstShare = 0;
};

constexpr double kLargeArea = 0.25;

/// Every seat clears quad after quad, back to back, through a new level to a perfect clear.
GameLog quadsEvery(Millis gap, const char *mode)
{
    constexpr int quads = 4;
    GameLog log{.setup = readyToClear(
                    std::vector<std::string>(std::size_t{4} * quads, "IJLOSTZIO."), mode, "IIIII")};
    log.setup.start->chain = {.clearsInARow = 5, .backToBack = true};
    log.setup.start->tally.lines = 3;
    for (int quad = 0; quad < quads; ++quad) {
        using enum Button;
        const auto keys = quad == 0
                              ? std::vector{HardDrop}
                              : std::vector{Clockwise, Right, Right, Right, Right, Right, HardDrop};
        for (std::size_t seat = 0; seat < log.setup.seats.size(); ++seat) {
            for (const Button key : keys) {
                for (const bool down : {true, false})
                    log.inputs.push_back(
                        {100 + quad * gap, std::uint8_t(seat), KeyChange{key, down}});
            }
        }
    }
    log.endTime = quads * gap + 1200;
    return log;
}

} // namespace

class FlashesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMeterTellsFourFlashesFromThree()
    {
        for (const Millis half : {120, 170}) {
            FlashMeter meter;
            QImage frame(96, 72, QImage::Format_RGB32);
            for (Millis now = 0; now < 2000; now += half) {
                frame.fill(now / half % 2 == 0 ? Qt::black : Qt::gray);
                meter.see(frame, now);
            }
            QCOMPARE(meter.worstShare() > kLargeArea, half == 120);
        }
    }

    void noLargeAreaFlashesMoreThanThreeTimesASecond_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<int>("gap");
        for (const int gap : {120, 200, 260, 345})
            QTest::addRow("a quad every %d ms", gap) << "marathon" << "dark" << gap;
        QTest::newRow("light") << "marathon" << "light" << 200;
        QTest::newRow("contrast") << "marathon" << "contrast" << 200;
        QTest::newRow("two players") << "two-player" << "dark" << 200;
    }

    void noLargeAreaFlashesMoreThanThreeTimesASecond()
    {
        QFETCH(QString, mode);
        QFETCH(QString, theme);
        QFETCH(int, gap);
        const GameLog log = quadsEvery(gap, qPrintable(mode));
        QCOMPARE(log.play().game().tally().perfectClears, 1);
        BoardRig rig(log.setup, {.themeId = theme}, {640, 480});
        Playback playback(log);
        FlashMeter meter;
        while (rig.now < log.endTime) {
            Events events;
            playback.advanceTo(rig.now, events);
            rig.model.watch(playback.match(), events);
            if (firstOf<Event::LevelUp>(events) != nullptr)
                rig.view.passedBest();
            meter.see(rig.frame(), rig.now);
            rig.now += 16;
        }
        qInfo("%.1f%% of a field flashes too often", 100 * meter.worstShare());
        QVERIFY(meter.worstShare() < kLargeArea);
    }
};

QUADWELL_SUITE_IN(FlashesTest, QApplication)
#include "flashes_test.moc"
