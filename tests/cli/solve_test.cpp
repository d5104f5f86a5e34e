#include "engine/formats/fumen.h"
#include "tests/support/play.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace quadwell;

namespace {

QJsonObject runSolveCase(const QJsonObject &fields)
{
    return test::runCli({"solve", "--threads", "1"}, test::linesOf({fields})).objects().value(0);
}

QJsonObject makeSolveCounts(int solved, int total)
{
    return {{"solved", solved}, {"total", total}};
}

} // namespace

class SolveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersQueuesAndPatterns()
    {
        const test::Answer answer = test::runCli(
            {"solve", "--threads", "1"},
            R"({"id":1,"board":["XXXXXX...."],"lines":1,"queue":"oi"})"
            "\n"
            R"({"id":2,"board":["XXXXXX...."],"lines":1,"queue":"OI","hold":false})"
            "\n"
            R"({"id":3,"board":["XXXXXX...."],"lines":1,"pattern":"*p7","rules":"league"})");
        QCOMPARE(answer.status, 0);
        const QList<QJsonObject> lines = answer.objects();
        const QJsonObject move{{"type", "I"}, {"x", 7}, {"y", 0}, {"orientation", "north"}};
        QCOMPARE(lines.at(0),
                 (QJsonObject{{"id", 1}, {"solvable", true}, {"moves", QJsonArray{move}}}));
        QCOMPARE(lines.at(1)["solvable"], false);
        QCOMPARE(lines.at(2), (QJsonObject{{"id", 3}, {"solved", 12}, {"total", 42}}));
    }

    void countsEveryAlternativeOnce()
    {
        const auto solve = [](const char *pattern) {
            return runSolveCase(
                {{"board", QJsonArray{"XXXXXX...."}}, {"lines", 1}, {"pattern", pattern}});
        };
        QCOMPARE(solve("T,*\nO,* # note"), makeSolveCounts(2, 14));
        QCOMPARE(solve("'T,*,S;*p2,Z'"), makeSolveCounts(12, 43));
    }

    void readsFumenAndItsComment()
    {
        const Board board = test::boardOf({"XXXXXX....", "XXXXXX...."});
        const QString fumen = *encodeFumen({{board, {}, "2 -p O,[OT],O -H avoid"}});
        QCOMPARE(runSolveCase({{"fumen", fumen}}), makeSolveCounts(1, 2));
        QCOMPARE(runSolveCase({{"fumen", fumen}, {"hold", true}}), makeSolveCounts(2, 2));
        QCOMPARE(runSolveCase({{"fumen", fumen}, {"pattern", "I,*"}}), makeSolveCounts(1, 7));
        QCOMPARE(runSolveCase({{"fumen", fumen}, {"queue", "JJ"}})["solvable"], true);

        const Piece resting{PieceType::O, Orientation::North, 6, 0};
        for (const auto &[piece, solvable] :
             {std::pair{resting, true}, {resting.moved(0, 18), false}}) {
            const QString withPiece = *encodeFumen({{board, piece, {}}});
            QCOMPARE(runSolveCase({{"fumen", withPiece}, {"lines", 2}, {"queue", "O"}})["solvable"],
                     solvable);
        }
    }

    void warnsOfImpossibleCase()
    {
        const QJsonArray board{"XX........"};
        QCOMPARE(runSolveCase({{"board", board}, {"lines", 1}, {"queue", "I"}})["warning"],
                 "the queue is too short: queue has length 1, but 2 pieces must be placed");
        QCOMPARE(runSolveCase({{"board", board}, {"lines", 3}, {"pattern", "*p2"}})["warning"],
                 "the queue is too short: pattern has length 2, but 7 pieces must be placed");
        QCOMPARE(
            runSolveCase({{"board", board}, {"lines", 2}, {"pattern", "*p2"}})["warning"],
            "with lines 2 the board has 18 empty cells, which is not a positive multiple of 4");
        QCOMPARE(runSolveCase({{"board", board}, {"lines", 1}, {"pattern", "SZ"}}),
                 makeSolveCounts(0, 1));
    }

    void passesReportedCases()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        for (const QJsonObject &fields : test::readSharedCases("faults/solve.jsonl")) {
            QJsonObject expected = fields["expect"].toObject();
            expected["id"] = fields["id"];
            QCOMPARE(runSolveCase(fields), expected);
        }
    }

    void namesWhatIsWrong()
    {
        const std::pair<QByteArray, QString> cases[]{
            {R"({"lines":7,"queue":"I"})", "lines"},
            {R"({"lines":4,"queue":"I","fumen":"v115@"})", "fumen: "},
            {R"({"lines":4,"queue":"I","fumen":"v115@vhAAgH","board":[]})", "not both"},
            {R"({"lines":4,"pattern":"*p4;*p5"})", "length 5, but the first has length 4"},
            {R"({"lines":4})", "queue or pattern"},
            {R"({"lines":1,"board":["X.........","X........."],"queue":"I"})", "2 rows high"},
            {R"({"lines":4,"pattern":"I,*p9"})", "4"},
            {R"({"lines":6,"pattern":"*p7,*p7,*p2"})", "queues"}};
        for (const auto &[line, cause] : cases) {
            const test::Answer answer = test::runCli({"solve"}, line);
            QCOMPARE(answer.status, 1);
            QVERIFY2(answer.objects().at(0)["error"].toString().contains(cause), answer.output);
        }
    }
};

QUADWELL_SUITE(SolveTest)
#include "solve_test.moc"
