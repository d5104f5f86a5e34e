#include "tests/support/suite.h"
#include "ui/widgets/chart.h"

#include <QApplication>
#include <QRandomGenerator>

using namespace quadwell;

class ChartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsAreRoundInTheirUnit()
    {
        using Unit = Chart::Unit;
        QCOMPARE(Chart::roundStep(98'765, 5, Unit::Whole), 20'000);
        QCOMPARE(Chart::roundStep(100, 4, Unit::Whole), 50);
        QCOMPARE(Chart::roundStep(2, 6, Unit::Whole), 1);
        QCOMPARE(Chart::roundStep(70'000, 5, Unit::Milliseconds), 15'000);
        QCOMPARE(Chart::roundStep(400'000, 4, Unit::Milliseconds), 120'000);
        QCOMPARE(Chart::roundStep(30'000'000, 5, Unit::Milliseconds), 7'200'000);
        QCOMPARE(Chart::roundStep(28, 5, Unit::Days), 7);
    }

    void labelsCoverTheDataAndNeverOverlapOrLeaveTheChart()
    {
        const Look look({.themeId = "dark"});
        QRandomGenerator random(1);
        const auto number = [](double value) { return QString::number(qRound64(value)); };
        for (int round = 0; round < 300; ++round) {
            const double low = random.bounded(1 << random.bounded(24));
            const double high = low + random.bounded(1 << random.bounded(24));
            const double games = 1 + random.bounded(1 << random.bounded(17));
            Chart chart(look, {{"a", {{1, low}, {games, high}}}}, 0);
            QFont font;
            font.setPixelSize(random.bounded(12, 30));
            chart.setFont(font);
            chart.resize(random.bounded(400, 1200), font.pixelSize() * random.bounded(9, 30));
            chart.setValueLabels(number);
            chart.setXLabels(number);

            const Chart::Frame frame = chart.frame();
            QVERIFY(frame.values.front().value <= low && frame.values.back().value >= high);
            QVERIFY(!frame.xs.isEmpty());
            QRegion taken;
            for (const Chart::Frame::Tick &tick : frame.values + frame.xs) {
                QCOMPARE(tick.value, std::round(tick.value));
                QVERIFY(chart.rect().contains(tick.box));
                QVERIFY(!taken.intersects(tick.box));
                taken += tick.box;
            }
        }
    }

    void barsStandOnZero()
    {
        const Look look({.themeId = "dark"});
        Chart chart(look, {{"a", {{0, 40}, {1, 43}}, Chart::Series::Style::Bars}}, 200);
        chart.setValueLabels([](double value) { return QString::number(value); });
        QCOMPARE(chart.frame().values.front().text, "0");
    }
};

QUADWELL_SUITE_IN(ChartTest, QApplication)
#include "chart_test.moc"
