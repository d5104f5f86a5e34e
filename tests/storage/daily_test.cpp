#include "engine/rules/names.h"
#include "engine/storage/daily_record.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr int kWeek = Daily::kKinds;

QDate monday()
{
    return {2027, 1, 4};
}

Daily firstOfKind(Daily::Kind kind)
{
    QDate date = monday();
    while (dailyOn(date).kind != kind)
        date = date.addDays(1);
    return dailyOn(date);
}

ScoreRow completed(const Daily &daily, std::int64_t score = 100, Millis time = 1000)
{
    ScoreRow row = rowOf(score);
    row.table = tableOf(daily);
    row.time = time;
    row.won = true;
    return row;
}

/// All that a player meets at the start.
QByteArray describe(const Daily &daily)
{
    const Match match(daily.setup());
    const Rules &rules = match.game().rules();
    std::string text = daily.key() + std::string(nameOf(daily.kind)) + std::to_string(daily.seed);
    for (const int number :
         {rules.goal.lines, rules.goal.digRows, rules.goal.quads, rules.goal.timeLimit,
          rules.startLevel, rules.speedCap, rules.slowdown, rules.lockDelay, rules.previews,
          int(rules.hold), int(rules.ghost), int(daily.ranking() == Ranking::Time)})
        text += ' ' + std::to_string(number);
    for (const std::string &row : rowsOf(match.game().board()))
        text += row;
    for (const PieceType type : match.game().position().queue.upcoming)
        text += letterOf(type);
    return QByteArray::fromStdString(text);
}

} // namespace

class DailyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A failure here means that this version would give other days than the released ones.
    void theDerivationIsFrozen()
    {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (int day = 0; day < 3650; ++day)
            hash.addData(describe(dailyOn(monday().addDays(day))));
        QCOMPARE(hash.result().toHex(), "95a28f8811144b31cb27fc466ff438691687c4bc");
    }

    void eachWeekHasEveryKindAndNoneTwiceRunning()
    {
        for (const QDate first : {QDate(1, 1, 1), monday(), QDate(9900, 1, 1)}) {
            std::set<Daily::Kind> thisWeek;
            for (QDate date = first; date < first.addYears(50); date = date.addDays(1)) {
                const Daily daily = dailyOn(date);
                QCOMPARE(dateOf(daily), date);
                QVERIFY(daily.kind != dailyOn(date.addDays(1)).kind);
                if (date.dayOfWeek() == Qt::Monday)
                    thisWeek.clear();
                QVERIFY(thisWeek.insert(daily.kind).second);
            }
        }
    }

    void onlyAnUnalteredOneIsStandard()
    {
        for (int day = 0; day < kWeek; ++day) {
            Setup setup = dailyOn(monday().addDays(day)).setup();
            setup.startTime = -kCountdown;
            const GameLog log = mashKeys(setup, 1, 5000);
            const Replay read =
                decodeReplay(*encodeReplay(Replay::of(log, log.play()))).value.value();
            QVERIFY(read.verify() && isStandard(read.log) && read.log.setup == setup);
            std::array altered{setup, setup, setup, setup, setup};
            ++altered[0].seed;
            ++altered[1].rules.lockDelay;
            altered[2].difficultyKey = "2030-01-01";
            altered[3].difficultyKey = "normal";
            altered[4].start =
                setup.start ? std::nullopt : std::optional(positionOf({"XXXXXXXXX."}, ""));
            for (const Setup &other : altered)
                QVERIFY(!isStandard({other}));
        }
    }

    void onlyACompletedOneRanks()
    {
        const Setup setup = firstOfKind(Daily::Kind::Speed).setup();
        const Game lost = mashKeys(setup, 1, 600'000).play().game();
        QVERIFY(lost.status() == Status::Lost && lost.tally().score > 0 && !setup.ranks(lost));
        QVERIFY(setup.ranks(playTidily(setup, 600'000).play().game()));
    }

    void eachDayHasItsOwnLeaderboard()
    {
        for (const Daily::Kind kind : {Daily::Kind::Dig, Daily::Kind::Speed}) {
            const Daily daily = firstOfKind(kind);
            QCOMPARE(TableId::of(daily.setup()), tableOf(daily));
            const ScoreRow quick = completed(daily, 100, 1000);
            const ScoreRow rich = completed(daily, 900, 9000);
            const ScoreBook book =
                ScoreBook::fromEntries({{quick.key(), quick.value()}, {rich.key(), rich.value()}});
            QCOMPARE(book.table(tableOf(daily)).size(), 2);
            QCOMPARE(book.rankOf(quick.id), kind == Daily::Kind::Dig ? 1 : 2);
            QCOMPARE(book.tables().size(), 1);
            QCOMPARE(book.rows().size(), 2);
        }
    }

    void runsOfDays()
    {
        QList<ScoreRow> rows{rowOf(5)};
        for (const int day : {9, 0, 1, 1, 2, 3, 8, 7})
            rows << completed(dailyOn(monday().addDays(day)));
        rows.back().won = false;
        const DailyRecord record = DailyRecord::of(rows);
        QCOMPARE(record.days.size(), 6U);
        QCOMPARE(record.longestRun(), 4);
        QCOMPARE(record.currentRun(monday().addDays(9)), 2);
        QCOMPARE(record.currentRun(monday().addDays(10)), 2);
        QCOMPARE(record.currentRun(monday().addDays(11)), 0);
        QCOMPARE(DailyRecord().longestRun(), 0);
    }
};

QUADWELL_SUITE(DailyTest)
#include "daily_test.moc"
