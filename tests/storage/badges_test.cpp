#include "engine/storage/badges.h"
#include "engine/storage/daily_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

ScoreRow won(const QString &mode, int lines, Millis time)
{
    return {.id = QUuid::createUuid(),
            .table = {mode, "normal"},
            .score = 1,
            .lines = lines,
            .time = time,
            .won = true};
}

QString earned(const std::vector<BadgeProgress> &badges)
{
    QStringList ids;
    for (const BadgeProgress &badge : badges) {
        if (badge.earned())
            ids << QString::fromUtf8(badge.id);
    }
    return ids.join(' ');
}

} // namespace

class BadgesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewPlayerHasNone()
    {
        const auto badges = badgeProgress({}, {});
        QCOMPARE(earned(badges), "");
        QVERIFY(badges.front().id == "first-line" && badges.back().id == "perfect-clear");
    }

    void aGameNamesOnlyWhatIsNew()
    {
        const ScoreRow first = won("sprint-20", 20, 50'000);
        const Feats doubled{.biggestClear = 2};
        QCOMPARE(earned(badgesEarnedBy(first, doubled, {}, {})),
                 "first-line double ten-lines sprinter");
        const ScoreRow second = won("sprint", 40, 60'000);
        QCOMPARE(earned(badgesEarnedBy(second, {.biggestClear = 2, .perfectClears = 1},
                                       {first, second}, doubled)),
                 "quick-sprint perfect-clear");
        ScoreRow givenUp = won("sprint", 3, 9000);
        givenUp.won = false;
        QCOMPARE(earned(badgesEarnedBy(givenUp, {}, {first}, doubled)), "");
    }

    void progressCountsUpAndStops()
    {
        const auto badges =
            badgeProgress({won("zen", 300, 1), won("of-a-later-version", 50, 1)}, {});
        QCOMPARE(*std::ranges::find(badges, "thousand-lines", &BadgeProgress::id),
                 BadgeProgress({"thousand-lines", 350, 1000}));
        QCOMPARE(badges.front(), BadgeProgress({"first-line", 1, 1}));
    }

    void everyBadgeCanBeEarned()
    {
        QList<ScoreRow> rows;
        for (const Mode &mode : allModes()) {
            rows << won(QString::fromUtf8(mode.id), 150, 59'999);
            rows.back().score = 20'000;
            rows.back().quads = rows.back().tSpins = 10;
            if (mode.id == "versus")
                rows.back().computer = Occupant::bot(kBotLevels);
        }
        for (int day = 1; day <= 30; ++day) {
            rows << won({}, 20, 1);
            rows.back().table = tableOf(dailyOn(QDate(2027, 1, day)));
        }
        for (const BadgeProgress &badge : badgeProgress(rows, {4, 3, 7, 1, 10, 1}))
            QVERIFY2(badge.earned(), badge.id.data());
    }
};

QUADWELL_SUITE(BadgesTest)
#include "badges_test.moc"
