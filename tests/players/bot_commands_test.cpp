#include "engine/coach/review.h"
#include "engine/storage/replay_file.h"
#include "tests/players/table.h"
#include "tests/support/bot_games.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace quadwell;

namespace {

constexpr auto kCliPath = QUADWELL_BIN_DIR "/quadwell-cli";

struct Output {
    int status = -1;
    QByteArray out;
    QByteArray error;

    QJsonValue operator[](const char *key) const { return QJsonDocument::fromJson(out)[key]; }
};

Output runProgram(const QStringList &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.start(kCliPath, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class BotCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void perftCounts()
    {
        const Output output = runProgram({"perft", "iolj"});
        QCOMPARE(output["nodes"], 188'374);
        QVERIFY(output["seconds"].toDouble(-1) >= 0);
        QVERIFY(runProgram({"perft", "LJT", "--spins"})["nodes"].toInt()
                > runProgram({"perft", "LJT"})["nodes"].toInt());
    }

    void botSurvivesBadLinesAndEndsWithItsInput()
    {
        const Output output = runProgram({"bot"}, "{\"type\":\"rules\"}\r\n\nnonsense\n"
                                                  R"({"type":"start","queue":["O"],"board":[]})"
                                                  "\n{\"type\":\"suggest\"}");
        QCOMPARE(output.status, 0);
        QVERIFY(output.error.contains("line 3"));
        QStringList types;
        for (const QByteArray &line : output.out.trimmed().split('\n'))
            types << QJsonDocument::fromJson(line)["type"].toString();
        QCOMPARE(types, (QStringList{"info", "ready", "suggestion"}));
    }

    void duelReportsWinsWithAnInterval()
    {
        const QString program = QString("\"%1\" bot").arg(kCliPath);
        const Output output = runProgram({"duel", "1", program, "--games", "2", "--think", "1"});
        QCOMPARE(output["wins"].toArray(), (QJsonArray{0, 2}));
        QCOMPARE(output["interval"][0].toDouble() < 0.001, true);
        QCOMPARE(qRound(100 * output["interval"][1].toDouble()), 66);
        QVERIFY(output["bots"][1]["nodes_per_move"].toInt() > 0);
    }

    void duelOnTheClockCountsSpeed()
    {
        const Output output =
            runProgram({"duel", "3@0.5", "3@2", "--clock", "--rules", "league", "--games", "2"});
        QCOMPARE(output["wins"].toArray(), (QJsonArray{0, 2}));
        QCOMPARE(qRound(output["bots"][1]["pieces_per_second"].toDouble()), 2);
        QCOMPARE(runProgram({"duel", "Mason", "pip", "--clock", "--games", "1"})["wins"][0], 1);
        for (const char *bad : {"6", "3@9", "3@", "3@nan", "nobody"}) {
            const Output refused = runProgram({"duel", bad, "1", "--clock"});
            QVERIFY2(refused.status == 2 && refused.error.contains("mason"), bad);
        }
        QCOMPARE(runProgram({"duel", "1", "2", "--clock", "--rules", "chess"}).status, 2);
    }

    void duelCountsForfeits()
    {
        if (QSysInfo::productType() == "windows")
            QSKIP("this system has no sh");
        // Its input ends at the first move that it is told to play.
        const QString quitter = QString("sh -c \"while read -r line; do case $line in *play*) "
                                        "exit;; esac; echo $line; done | '%1' bot\"")
                                    .arg(kCliPath);
        const Output output = runProgram({"duel", quitter, "1", "--games", "3", "--think", "1"});
        QCOMPARE(output.status, 0);
        QCOMPARE(output["bots"][0]["forfeits"], 3);
        QVERIFY(output.error.contains("quit or crashed"));
    }

    void duelHasNoResultAgainstABotThatNeverMoved()
    {
        const QString fails = QString("\"%1\" verify no-such-file").arg(kCliPath);
        for (const QStringList &bots : {QStringList{fails, "1"}, QStringList{"1", fails}}) {
            const Output output = runProgram(QStringList("duel") + bots);
            QCOMPARE(output.status, 1);
            QCOMPARE(output.out, "");
            QVERIFY2(output.error.contains("status was 1"), output.error);
        }
    }

#ifdef Q_OS_UNIX // outside_bot_windows_test.cpp has the same for Windows
    void nothingOutlivesADuel_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("its end") << 0;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGKILL") << SIGKILL;
    }

    void nothingOutlivesADuel()
    {
        QFETCH(const int, signal);
        if (!QFile::exists("/proc/self/stat"))
            QSKIP("this system has no /proc");
        const QTemporaryDir folder;
        const QString ids = folder.filePath("ids");
        const QString launcher =
            QString("sh -c \"sleep 99 & echo $! $$ >'%1'; '%2' bot; wait\"").arg(ids, kCliPath);
        QProcess duel;
        duel.start(kCliPath, {"duel", launcher, signal == 0 ? "1" : "5", "--games", "1", "--think",
                              signal == 0 ? "0" : "300"});
        const auto statesAre = [&](const QByteArray &states) {
            const QByteArrayList list = test::readAll(ids).simplified().split(' ');
            return list.size() == 2 && std::ranges::all_of(list, [&](const QByteArray &id) {
                       QFile stat("/proc/" + id + "/stat");
                       const QByteArray text =
                           stat.open(QFile::ReadOnly) ? stat.readAll() : QByteArray();
                       return states.contains(text.split(' ').value(2, "X"));
                   });
        };
        if (signal != 0) {
            bool suspended = false;
            QVERIFY(test::waitUntil([&] { return suspended = suspended || statesAre("T"); }));
            QCOMPARE(kill(static_cast<pid_t>(duel.processId()), signal), 0);
        }
        QVERIFY(duel.waitForFinished(-1));
        QVERIFY(test::waitUntil([&] { return statesAre("XZ"); }));
    }
#endif

    void reviewPrintsTheSameFindings()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.qwreplay");
        const GameLog log = test::playBotGame(test::setupOf("sprint"), botLevel(3), 12, 4).log;
        QCOMPARE(writeReplay(path, Replay::of(log, log.play())), "");
        const Review review = reviewGame(log).value();
        const Judgement worst = std::ranges::max(review.moments, {}, [](const auto &moment) {
                                    return moment.judgement.loss;
                                }).judgement;
        const Output output = runProgram({"review", path});
        QCOMPARE(output["aim"], "sprint");
        QCOMPARE(output["accuracy"], review.accuracy);
        QCOMPARE(output["placements"].toArray().size(), 12);
        QCOMPARE(output["moves"][11]["index"], 11);
        QCOMPARE(output["opener"], QJsonValue::Null);
        QVERIFY(runProgram({"review", path, "--seat", "1"}).error.contains("seat"));
        QCOMPARE(output["moments"][0]["better"]["x"], worst.better.piece.x);
        QVERIFY(output["moments"][0]["reason"].toString().toStdString()
                == nameOf(worst.reason.kind));

        const GameLog classic{.setup = test::setupOf("classic")};
        QCOMPARE(writeReplay(path, Replay::of(classic, classic.play())), "");
        QVERIFY(runProgram({"review", path}).error.contains("modern rules"));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("letter") << "perft IOX" << 2 << QByteArray("IOX");
        QTest::newRow("length") << "perft IIIIIIIIIII" << 2 << QByteArray("1 to 10");
        QTest::newRow("level") << "duel 1 6" << 2 << QByteArray("\"6\"");
        QTest::newRow("games") << "duel 1 2 --games 0" << 2 << QByteArray("games");
        QTest::newRow("program") << "duel 1 ./no-such-bot" << 1 << QByteArray("no-such-bot");
        QTest::newRow("file") << "review no-such-file" << 1 << QByteArray("no-such-file");
    }

    void namesTheCause()
    {
        QFETCH(const QString, line);
        QFETCH(const int, status);
        QFETCH(const QByteArray, cause);
        const Output output = runProgram(line.split(' '));
        QCOMPARE(output.status, status);
        QVERIFY2(output.error.contains(cause), output.error);
    }
};

QUADWELL_SUITE(BotCommandsTest)
#include "bot_commands_test.moc"
