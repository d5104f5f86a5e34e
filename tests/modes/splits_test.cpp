#include "engine/modes/timeline.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class SplitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsTheMomentItsMarkWasPassed()
    {
        const std::vector<std::pair<const char *, std::vector<int>>> cases{
            {"sprint", {10, 20, 30, 40}}, {"dig-10", {5, 10}}, {"dig", {5, 10, 15, 18}}};
        for (const auto &[mode, expected] : cases) {
            const Timeline timeline(playTidily(setupOf(mode), 600'000));
            const auto count = mode[0] == 'd' ? &Tally::digRowsCleared : &Tally::lines;
            const auto countAt = [&](Millis time) {
                return timeline.playbackAt(time).match().game().tally().*count;
            };
            std::vector<int> marks;
            for (const auto [mark, time] : timeline.splits()) {
                marks.push_back(mark);
                QVERIFY(countAt(time - 1) < mark && countAt(time) >= mark);
            }
            QVERIFY2(marks == expected, mode);
        }
    }

    void theyStopWhereTheGameDid()
    {
        QVERIFY(Timeline({setupOf("sprint")}).splits().empty());
        const GameLog log = playTidily(setupOf("zen"), 60'000);
        const int lines = log.play().game().tally().lines;
        QCOMPARE_GE(lines, 10);
        QCOMPARE(std::ssize(Timeline(log).splits()), lines / 10);
    }
};

QUADWELL_SUITE(SplitsTest)
#include "splits_test.moc"
