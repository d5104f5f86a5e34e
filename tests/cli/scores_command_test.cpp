#include "engine/storage/daily_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace quadwell;
using namespace quadwell::test;

class ScoresCommandTest : public QObject {
    Q_OBJECT

    static QJsonArray getFieldValues(const QStringList &arguments, const QString &field)
    {
        QJsonArray values;
        for (const QJsonValue row : QJsonDocument::fromJson(runCli(arguments).output).array())
            values << row[field];
        return values;
    }

private Q_SLOTS:
    void initTestCase()
    {
        QList<ScoreRow> rows{rowOf(1), rowOf(2), rowOf(3), rowOf(4), rowOf(5), rowOf(6)};
        rows[1].table = tableOf(dailyOn(QDate(2026, 3, 4)));
        rows[2].table = tableOf(dailyOn(QDate(2026, 3, 5)));
        rows[1].won = rows[2].won = rows[4].won = true;
        rows[3].table.mode = "zen";
        rows[4].table.mode = "versus";
        rows[4].computer = Occupant::bot(3);
        rows[4].date = rows[4].date.addSecs(-1);
        rows[3].ranked = rows[4].ranked = false;
        Leaderboard leaderboard(Folders::standard().scoresFile());
        leaderboard.put(rows);
        leaderboard.remove({rows[5].id});
    }

    void listsDailyChallengesAfterTheOtherLeaderboards()
    {
        QCOMPARE(getFieldValues({"scores", "--json"}, "difficulty"),
                 QJsonArray({"normal", "2026-03-05", "2026-03-04"}));
        QCOMPARE(runCli({"scores", "--csv"}).output.count("\"daily\""), 2);
        QCOMPARE(runCli({"scores"}).output.count("daily, 2026-03-0"), 2);
        QCOMPARE(runCli({"scores"}).output.count("unranked"), 0);
    }

    void allAddsUnrankedGamesAsJson()
    {
        const QStringList arguments{"scores", "--all", "--json"};
        const QJsonValue null;
        QCOMPARE(getFieldValues(arguments, "score"), QJsonArray({1, 3, 2, 5, 4}));
        QCOMPARE(getFieldValues(arguments, "rank"), QJsonArray({1, 1, 1, null, null}));
        QCOMPARE(getFieldValues(arguments, "result"),
                 QJsonArray({"ended", "finished", "finished", "won", "ended"}));
        QCOMPARE(getFieldValues(arguments, "opponent"),
                 QJsonArray({null, null, null, "bot-3", null}));
        QCOMPARE(getFieldValues(arguments, "pps").first(), 0.65);
    }

    void allAddsUnrankedGamesAsCsvAndText()
    {
        const QStringList lines =
            QString(runCli({"scores", "--all", "--csv"}).output).split("\r\n");
        QCOMPARE(lines.at(0).section(',', -5), "id,result,opponent,pps,favorite");
        QCOMPARE(lines.at(4).section(',', 0, 2), R"(,"Ada","versus")");
        QCOMPARE(lines.at(4).section(',', -4), "won,bot-3,0.65,false");
        QCOMPARE(runCli({"scores", "--all"}).output.count("Ada"), 5);
    }
};

QUADWELL_SUITE(ScoresCommandTest)
#include "scores_command_test.moc"
