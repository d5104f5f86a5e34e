#include "engine/formats/fumen.h"
#include "tests/support/play.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class CoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithSolutionFinder()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const auto cases = readSharedCases("solver/cover.jsonl");
        const auto answers = runCli({"cover"}, linesOf(cases)).objects();
        QCOMPARE(answers.size(), cases.size());
        for (qsizetype i = 0; i < cases.size(); ++i) {
            QJsonObject expected = cases[i]["expect"].toObject();
            expected["id"] = cases[i]["id"];
            QVERIFY2(answers[i] == expected, linesOf({answers[i]}));
        }
    }

    void counts_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<int>("buildable");
        QTest::addColumn<int>("total");
        const auto row = [](const char *name, const QByteArray &fields, int buildable, int total) {
            QTest::newRow(name) << fields << buildable << total;
        };
        const QByteArray tower = "'grid':['OO........','OO........','IIII......'],";
        row("in order", tower + "'pattern':'[IO]!','hold':false", 1, 2);
        row("through hold", tower + "'pattern':'[IO]!'", 2, 2);
        row("cut to three pieces", tower + "'pattern':'*p7'", 20, 210);
        row("too short", tower + "'pattern':'I'", 0, 1);
        row("mirror", "'grid':['L.........','L.........','LL........'],'pattern':'*','mirror':true",
            2, 7);
        row("any fill",
            "'grid':['IIII......','LOOJ......','LOOJ......','LLJJ......'],'pattern':'I,J,L,O','"
            "hold':false,'anyFill':true",
            1, 1);
        row("sealed", "'grid':['XXXXX.....','IIIIX.....'],'pattern':'I'", 0, 1);
        row("tucked", "'grid':['XXXX......','IIII......'],'pattern':'I'", 1, 1);
        row("under a full row", "'grid':['XXXXXXXXXX','IIII......'],'pattern':'I'", 1, 1);
        row("split by a full row", "'grid':['OO........','XXXXXXXXXX','OO........'],'pattern':'*'",
            1, 7);
        row("alternatives", tower + "'pattern':'IO;OI;[IT]O','hold':false", 1, 3);
        row("afloat", "'grid':['IIII......','..........'],'pattern':'I'", 0, 1);

        row("joined by a clear",
            "'grid':['OO........','XXXXXXIIII','OOXXXXXX.X'],'pattern':'[IO]!','hold':false", 1, 2);
    }

    void counts()
    {
        QFETCH(const QByteArray, fields);
        const QJsonObject answer =
            runCli({"cover"}, toJsonLine('{' + fields + '}')).objects().value(0);
        QTEST(answer["buildable"].toInt(-1), "buildable");
        QTEST(answer["total"].toInt(-1), "total");
    }

    void readsDrawnAndPagedFumens()
    {
        const auto cover = [](const std::vector<FumenPage> &pages) {
            const QJsonObject fields{{"fumen", *encodeFumen(pages)}, {"hold", false}};
            return runCli({"cover"}, linesOf({fields})).objects().value(0);
        };
        const QString comment = "-p [IO]!";
        const QJsonObject expected{{"buildable", 1}, {"total", 2}};
        QCOMPARE(cover({{boardOf({"OO........", "OO........", "IIII......"}), {}, comment}}),
                 expected);

        // The I clears a row that splits the O, so only one order works.
        const FumenPage first{boardOf({"LLLLLL....", "..XXXXXXX."}),
                              Piece{PieceType::I, Orientation::North, 7, 1}, comment};
        FumenPage second{boardOf({"..XXXXXXX."}), Piece{PieceType::O, Orientation::North, 0, 0}};
        QCOMPARE(cover({first, second}), expected);
        second.board = {};
        QVERIFY(cover({first, second})["error"].toString().startsWith("fumen page 2 "));
    }

    void warnsOfShortPattern()
    {
        const Answer answer =
            runCli({"cover"}, toJsonLine("{'grid':['IIIIIIII..'],'pattern':'I'}"));
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.objects().value(0)["warning"],
                 "the queue is too short: pattern has length 1, but 2 pieces must be placed");
    }

    void refusesABadCaseAndGoesOn()
    {
        const QString bar = "'grid':['IIII......'],";
        const QString wall = QString("'IIIIIIII..',").repeated(13).chopped(1);
        const QString squares =
            QString("'LLLJJJIIII','LOOOOJIIII','JOOOOLIIII','JJJLLLIIII',").repeated(2).chopped(1);
        const QList<std::pair<QString, QString>> cases{
            {"'pattern':'I'", "grid is missing"},
            {"'grid':['XX........'],'pattern':'I'", "no pieces"},
            {"'grid':['III.......'],'pattern':'I'", "do not form"},
            {"'grid':[" + wall + "],'pattern':'I'", "more than 24 pieces"},
            {"'grid':[" + squares + "],'pattern':'I','anyFill':true", "too many fills"},
            {bar + "'pattern':'I,[SZ'", "character 3"},
            {bar + "'pattern':'I','mirror':1", "mirror must be"},
            {"'grid':['IIIIIIII..','IIIIIIII..','IIIIIIII..','IIIIIIII..'],'pattern':'*,*,*,*,*,*,*"
             ",*,*'",
             "more than 5000000"}};
        QString input;
        for (const auto &[fields, cause] : cases)
            input += '{' + fields + "}\n";
        const Answer answer =
            runCli({"cover"}, toJsonLine((input + '{' + bar + "'pattern':'I'}").toUtf8()));
        const auto lines = answer.objects();
        QCOMPARE(answer.status, 1);
        QCOMPARE(lines.size(), cases.size() + 1);
        for (qsizetype i = 0; i < cases.size(); ++i)
            QVERIFY2(lines[i]["error"].toString().contains(cases[i].second), linesOf({lines[i]}));
        QCOMPARE(lines.last()["buildable"], 1);
    }

    void reportsProgress()
    {
        const Answer answer = runCli({"cover", "--progress", "--threads", "2"},
                                     toJsonLine("{'grid':['IIII......'],'pattern':'*p7'}"));
        QVERIFY2(answer.errors.contains("100%"), qPrintable(answer.errors));
        QCOMPARE(runCli({"cover", "--threads", "x"}).status, 2);
    }
};

QUADWELL_SUITE(CoverTest)
#include "cover_test.moc"
