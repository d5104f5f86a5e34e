#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace quadwell;
using namespace quadwell::test;

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plays_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the manual's example")
            << "{'id':'a','mode':'marathon','level':1,'seed':7,'board':['XXXXXXXXX.'],'queue':'TIO'"
               ",'handling':{'das':167,'arr':33,'sdf':20},'inputs':[[0,'+left'],[400,'-left'],[450,"
               "'cw'],[500,'hard']],'until':1000}"
            << "{'id':'a','state':'playing','time':1000,'score':34,'lines':0,'level':1,'pieces':1,'"
               "board':['.T........','.TT.......','.T........','XXXXXXXXX.'],'piece':{'type':'I','"
               "x':4,'y':19,'orientation':'north'},'hold':null}";
        QTest::newRow("time limit") << "{'mode':'time-attack','queue':'IIIIIIIIIIIIIIIIIIII','"
                                       "inputs':[[130000,'hard']],'until':200000}"
                                    << "{'state':'finished','time':120000,'piece':null}";
        QTest::newRow("topping out") << "{'mode':'marathon','level':20,'until':172800000}"
                                     << "{'state':'lost','level':20,'piece':null}";
        QTest::newRow("difficulty")
            << "{'Mode':'Endless','difficulty':'Expert','queue':'tio','until':0}"
            << "{'level':10,'next':'I'}";
        QTest::newRow("idle inputs")
            << "{'mode':'basic','queue':'O','inputs':[[0,'-left'],[0,'hold'],[1,'+right'],[2,'+"
               "right'],[3,'-right'],[11,'hard']],'until':10}"
            << "{'hold':null,'pieces':0,'piece':{'type':'O','x':5,'y':19,'orientation':'north'}}";
        QTest::newRow("classic tap")
            << "{'mode':'classic','queue':'T','inputs':[[0,'left']],'until':1000}"
            << "{'level':0,'piece':{'type':'T','x':4,'y':19,'orientation':'south'}}";
        QTest::newRow("versus") << "{'mode':'versus','seed':'18446744073709551615','inputs':[[0,'"
                                   "hard'],[1,'hard']],'until':9999999}"
                                << "{'state':'lost','wins':[0,1],'piece':null}";
    }

    void plays()
    {
        QFETCH(QString, given);
        QFETCH(QString, expected);
        const Home home;
        const QString replay = home.root.filePath("game.qwreplay");
        const Answer run = runCli({"run", "--save", replay}, toJsonLine(given.toUtf8()));
        QCOMPARE(run.status, 0);
        const QJsonObject state = run.objects().at(0);
        const QJsonObject fields = QJsonDocument::fromJson(toJsonLine(expected.toUtf8())).object();
        QVERIFY(!fields.isEmpty());
        for (const QString &key : fields.keys())
            QVERIFY2(state[key] == fields[key], key.toUtf8() + " in " + run.output);

        const QJsonObject verified = runCli({"verify", replay}).objects().value(0);
        for (const QString &key : state.keys())
            QVERIFY2(key == "id" || verified[key] == state[key], qPrintable(key));
    }

    void aBadLineNamesItsCauseAndTheOthersRun_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *fields, const char *cause) {
            QTest::newRow(cause) << fields << cause;
        };
        row("'until':0", "mode is missing");
        row("'mode':'zen'", "until is missing");
        row("'mode':'two-player','until':0", "mode must be one of marathon");
        row("'mode':'zen','until':172800001", "until must be a whole number from 0 to 172800000");
        row("'mode':'zen','until':0.5", "not 0.5");
        row("'mode':'classic','level':30,'until':0", "level must be a whole number from 0 to 29");
        row("'mode':'zen','seed':-1,'until':0", "seed must be");
        row("'mode':'zen','board':['XX'],'until':0", "board[0] must be ten cells");
        row("'mode':'zen','queue':'TQ','until':0", "queue must be letters");
        row("'mode':'zen','handling':{'das':401},'until':0", "handling.das must be");
        row("'mode':'zen','inputs':[[0,'jump']],'until':0", "inputs[0][1] must be left");
        row("'mode':'zen','inputs':[[5,'cw'],[4,'cw']],'until':9", "inputs[1] must be in order");
    }

    void aBadLineNamesItsCauseAndTheOthersRun()
    {
        QFETCH(QString, fields);
        QFETCH(QString, cause);
        const Answer run = runCli(
            {"run"}, toJsonLine("{'id':7," + fields.toUtf8() + "}\n{'mode':'zen','until':5}"));
        QCOMPARE(run.status, 1);
        const auto lines = run.objects();
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0]["id"], 7);
        QVERIFY2(lines[0]["error"].toString().contains(cause), run.output);
        QVERIFY(run.errors.contains("line 1: ") && run.errors.contains(cause));
        QCOMPARE(lines[1]["time"], 5);
    }

    void verifyRefusesBadFiles()
    {
        const Home home;
        const QString path = home.root.filePath("game.qwreplay");
        Replay boasting = *readReplay(samplePath("sprint.qwreplay"));
        ++boasting.outcome.score;
        const QByteArray bytes = *encodeReplay(boasting);
        for (const auto &[file, cause] :
             {std::pair(bytes, "recorded result"), std::pair(bytes.left(99), "cut short")}) {
            writeAll(path, file);
            const Answer answer = runCli({"verify", path});
            QCOMPARE(answer.status, 1);
            QVERIFY2(answer.errors.contains(cause) && answer.errors.contains(path),
                     qPrintable(answer.errors));
        }
        const Answer unsaved =
            runCli({"run", "--save", path + "/x"}, toJsonLine("{'mode':'zen','until':5}"));
        QVERIFY(unsaved.status == 1 && unsaved.errors.contains("Could not save"));
    }

    void placeRefusesAPieceThatDoesNotFit()
    {
        const QByteArray line =
            toJsonLine("{'piece':'I','at':{'x':1,'y':5,'orientation':'north'},'moves':['left']}");
        QVERIFY(runCli({"place"}, line).output.contains("[[0,0],[1,0],[2,0],[3,0]]"));
        QVERIFY(runCli({"place"}, QByteArray(line).replace(":1,", ":0,"))
                    .errors.contains("does not fit"));
        QVERIFY(runCli({"place"}, QByteArray(line).replace("left", "hard"))
                    .errors.contains("moves[0]"));
    }
};

QUADWELL_SUITE(RunTest)
#include "run_test.moc"
