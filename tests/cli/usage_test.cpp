#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>

using namespace quadwell;
using namespace quadwell::test;

class UsageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersHelpAndVersion()
    {
        QVERIFY(runCli({"--version"}).output.startsWith("quadwell-cli 1."));
        const Answer help = runCli({"--help"});
        QCOMPARE(help.status, 0);
        for (const char *command : {"place", "run", "verify", "scores", "fumen"}) {
            QVERIFY(help.output.contains(command));
            const Answer own = runCli({command, "--help"});
            QVERIFY(own.status == 0 && own.output.contains(command));
        }
    }

    void badUsageExitsWith2AndNamesTheCause()
    {
        const std::vector<std::pair<QStringList, QString>> cases{
            {{}, "no command"},
            {{"fly"}, "fly"},
            {{"run", "--fast"}, "fast"},
            {{"run", "--save"}, "--save"},
            {{"verify"}, "missing"},
            {{"place", "a", "extra"}, "extra"},
            {{"fumen", "read"}, "decode or encode"},
            {{"scores", "--json", "--csv"}, "not both"}};
        for (const auto &[arguments, cause] : cases) {
            const Answer answer = runCli(arguments);
            QVERIFY2(answer.status == 2 && answer.errors.contains(cause) && answer.output.isEmpty(),
                     qPrintable(answer.errors));
        }
        const Answer missing = runCli({"run", "no-such-file"});
        QVERIFY(missing.status == 1 && missing.errors.contains("no-such-file"));
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QString text =
            "{\"id\":\"小上\",\"mode\":\"zen\",\"until\":1}\n{\"mode\":\"dig\",\"until\":2}\n";
        const Answer clean = runCli({"run"}, text.toUtf8());
        QCOMPARE(clean.objects().size(), 2);
        const QString untidy =
            QChar(QChar::ByteOrderMark) + text.toUpper().replace("\n", " \r\n\r\n").trimmed();
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(runCli({"run", "-"}, QStringEncoder(encoding)(untidy)).output, clean.output);
    }

    void answersEachLineBeforeTheNextIsSent()
    {
        QProcess process;
        process.start(QUADWELL_BIN_DIR "/quadwell-cli", {"run"});
        for (const int time : {1, 22}) {
            process.write(linesOf({{{"mode", "zen"}, {"until", time}}}));
            QVERIFY(process.waitForReadyRead());
            QCOMPARE(QJsonDocument::fromJson(process.readLine())["time"], time);
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void skipsLinesThatAreNoCases()
    {
        const Answer answer = runCli({"run"}, "oops\n[]\n" + QByteArray(17 << 20, '[')
                                                  + "\n{\"mode\":\"zen\",\"until\":1}");
        QCOMPARE(answer.status, 1);
        const auto lines = answer.objects();
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0]["id"].isNull() && lines[0]["error"].toString().contains("not JSON"));
        QVERIFY(lines[1]["error"].toString().contains("object"));
        QVERIFY(lines[2]["error"].toString().contains("16 MiB"));
        QCOMPARE(lines[3]["time"], 1);
    }

    void fumenGoesBothWays()
    {
        const Answer decoded = runCli({"fumen", "decode"}, "v115@RhE8AeI8AeD8JeAgH\nv105@7eAA4G\n");
        QCOMPARE(decoded.status, 1);
        QVERIFY(decoded.objects().at(1)["error"].toString().contains("version 105"));
        QCOMPARE(runCli({"fumen", "encode"}, decoded.output).objects().at(0)["fumen"],
                 "v115@RhE8AeI8AeD8JeAgH");
    }

    void listsScoresWithoutWriting()
    {
        const Folders folders = Folders::standard();
        QCOMPARE(runCli({"scores", "--json"}).output.trimmed(), "[]");
        QVERIFY(QDir().mkpath(folders.data));
        writeAll(folders.scoresFile() + ".bak", readAll(samplePath("scores-1.ini")));
        writeAll(folders.scoresFile(), "\"");

        const Answer answer = runCli({"scores", "--json"});
        QVERIFY(answer.status == 0 && answer.errors.contains("damaged"));
        const QJsonArray rows = QJsonDocument::fromJson(answer.output).array();
        QCOMPARE(rows.size(), 2);
        const QJsonObject expected{{"name", "Ada"},
                                   {"mode", "marathon"},
                                   {"difficulty", "normal"},
                                   {"score", 12480},
                                   {"lines", 37},
                                   {"time", 185250},
                                   {"date", "2026-03-04T05:06:07Z"}};
        for (const QString &key : expected.keys())
            QCOMPARE(rows[0][key], expected[key]);
        QVERIFY(runCli({"scores", "--csv"}).output.contains("\r\n1,\"Zoë, 小明\",\"sprint\""));
        QVERIFY(runCli({"scores"}).output.contains("1:01.234"));
        QCOMPARE(Home::list(folders.data).size(), 2);

        writeAll(folders.scoresFile(), "version=99\n");
        const Answer newer = runCli({"scores"});
        QVERIFY(newer.status == 1 && newer.errors.contains("newer"));
    }
};

QUADWELL_SUITE(UsageTest)
#include "usage_test.moc"
