#include "engine/import/frame_game.h"
#include "engine/import/import.h"
#include "engine/import/ttr_reader.h"
#include "engine/rules/names.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// J, I and L fall 21 rows each: the I by soft drop (21 points), the others by hard drop (2 x 42).
/// They clear one line (100).
constexpr int kSoloScore = 205;
/// The last hard drop is in frame 48, and the recorded time includes that frame.
constexpr int kSoloFrameCount = 49;
constexpr Millis kSoloFinalTime = 817;

QJsonArray makeSoloEvents()
{
    const QStringList keys{"hold",      "moveLeft",  "moveLeft",  "moveLeft",  "hardDrop",
                           "softDrop",  "hardDrop",  "moveRight", "moveRight", "moveRight",
                           "moveRight", "rotate180", "hardDrop"};
    QJsonArray events;
    for (int index = 0; index < keys.size(); ++index) {
        const QJsonObject data{{"key", keys[index]}, {"subframe", 0}};
        events << QJsonObject{{"frame", 4 * index}, {"type", "keydown"}, {"data", data}}
               << QJsonObject{{"frame", 4 * index + 1}, {"type", "keyup"}, {"data", data}};
    }
    events.removeLast();
    return events;
}

/// Seed 1 deals O, J, I, L. Half rotations are off, so that key does nothing.
QJsonObject makeSoloOptions(const QJsonObject &overrides)
{
    QJsonObject options{{"version", 19},
                        {"seed", 1},
                        {"g", 0},
                        {"objective_type", "lines"},
                        {"objective_count", 1},
                        {"handling", QJsonObject{{"sdf", 41}}}};
    for (auto option = overrides.begin(); option != overrides.end(); ++option)
        options[option.key()] = option.value();
    return options;
}

QJsonObject makeSoloStats()
{
    return {{"piecesplaced", 3},
            {"lines", 1},
            {"score", kSoloScore},
            {"garbage", QJsonObject{{"attack", 0}, {"sent", 0}}}};
}

QByteArray makeSoloFile(const QJsonObject &options = {}, const QString &mode = "custom",
                        const QString &date = "2026-01-02T03:04:05Z",
                        double finalTime = kSoloFrameCount * 1000.0 / 60)
{
    QJsonObject stats = makeSoloStats();
    stats["finaltime"] = finalTime;
    const QJsonObject replay{{"frames", kSoloFrameCount},
                             {"options", makeSoloOptions(options)},
                             {"events", makeSoloEvents()},
                             {"results", QJsonObject{{"stats", stats}}}};
    return QJsonDocument(QJsonObject{{"gamemode", mode}, {"ts", date}, {"replay", replay}})
        .toJson();
}

/// In the format from before mid-2024, with the options that it lists for every custom game.
QByteArray makeOldSoloFile()
{
    const QJsonObject options = makeSoloOptions(
        {{"version", 15},
         {"bagtype", "7bag"},
         {"objective_time", 120'000},
         {"objective", QJsonObject{{"type", "lines"}, {"count", 1}, {"time", 120'000}}}});
    QJsonArray events = makeSoloEvents();
    events.prepend(
        QJsonObject{{"frame", 0}, {"type", "full"}, {"data", QJsonObject{{"options", options}}}});
    events << QJsonObject{
        {"frame", kSoloFrameCount - 1},
        {"type", "end"},
        {"data", QJsonObject{{"export", QJsonObject{{"stats", makeSoloStats()}}}}}};
    return QJsonDocument(
               QJsonObject{
                   {"gametype", "custom"},
                   {"endcontext", QJsonObject{{"finalTime", kSoloFrameCount * 1000.0 / 60}}},
                   {"data", QJsonObject{{"frames", kSoloFrameCount}, {"events", events}}}})
        .toJson();
}

Recording readSoloRecording(const QJsonObject &options, const QString &date)
{
    return readTtr(makeSoloFile(options, "custom", date))->rounds.at(0).games.at(0);
}

/// The hole of a garbage row that enters after the line clear. With `cancelsFirst`, that clear has
/// canceled an earlier packet.
int findHoleAfterClear(const QString &date, bool cancelsFirst)
{
    Recording recording = readSoloRecording({{"objective_type", "none"}}, date);
    recording.rules.attack.byLines[0] = 1;
    recording.frames = 100;
    std::vector<Recording::Entry> &entries = recording.entries;
    if (cancelsFirst)
        entries.insert(entries.begin(), {0, Recording::Attack{.rows = 1, .id = 1}});
    entries.push_back({50, Recording::Key{Button::HardDrop, false}});
    entries.push_back({50, Recording::Attack{.rows = 1, .id = 2, .answers = 1}});
    entries.push_back({50, Recording::Confirmation{2}});
    entries.push_back({90, Recording::Key{Button::HardDrop}});
    return int(rowsOf(perform(recording).end.board).back().find('.'));
}

} // namespace

class SoloImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replayHasTheRecordedTimeAndScore_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("ruleSetId");
        QTest::newRow("custom") << makeSoloFile() << "custom-solo";
        QTest::newRow("40 lines") << makeSoloFile({}, "40l") << "40-lines";
        QTest::newRow("old format") << makeOldSoloFile() << "custom-solo";
        QTest::newRow("unused garbage options")
            << makeSoloFile({{"garbageentry", "delayed"}, {"passthrough", "limited"}})
            << "custom-solo";
    }

    void replayHasTheRecordedTimeAndScore()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, ruleSetId);
        const Result<Replay> imported = importMatch(bytes)->front().replay;
        QCOMPARE(imported.error, "");
        const Match end = *decodeReplay(*encodeReplay(*imported))->verify();
        QCOMPARE(end.status(), Status::Finished);
        QCOMPARE(end.time(), kSoloFinalTime);
        QCOMPARE(end.game().tally().score, kSoloScore);
        QCOMPARE(rowsOf(end.game().board()), std::vector<std::string>{"J........L"});
        QCOMPARE(QString::fromStdString(end.setup().ruleSetId), ruleSetId);
    }

    void slowSoftDropScoresOnlyTheRowsThatItFell()
    {
        // For one frame at factor 20 the I falls one row; the hard drop scores the other 20.
        QByteArray bytes = makeSoloFile({{"handling", QJsonObject{{"sdf", 20}}}});
        constexpr int expectedScore = kSoloScore - 21 + 1 + 2 * 20;
        bytes.replace(QByteArray::number(kSoloScore), QByteArray::number(expectedScore));
        const Result<Replay> replay = importMatch(bytes)->front().replay;
        QCOMPARE(replay.error, "");
        QCOMPARE(replay->verify()->game().tally().score, expectedScore);
    }

    void abandonedGameEndsAtTheRecordedTime()
    {
        const Replay replay = *importMatch(makeSoloFile({{"objective_count", 2}}))->front().replay;
        QCOMPARE(replay.verify()->time(), kSoloFinalTime);
        QCOMPARE(replay.outcome.status, Status::Lost);
    }

    void timeThatTheInputsContradictIsRefused()
    {
        QCOMPARE(
            importMatch(makeSoloFile({}, "custom", {}, 500))->front().replay.error.section('(', 1),
            "time: 800 instead of 500).");
    }

    void timeThatIsNoNumberIsRefused()
    {
        const QByteArray bytes = makeSoloFile({}, "custom", {}, 12345).replace("12345", "null");
        QCOMPARE(importMatch(bytes)->front().replay.error.section(',', 0, 0),
                 "“finaltime” is null");
    }

    void allMiniHasItsOwnSpinRule()
    {
        QCOMPARE(readSoloRecording({{"spinbonuses", "all-mini"}}, {}).rules.turning.spins,
                 SpinTest::ImmobileExceptT);
        const Replay replay =
            *importMatch(makeSoloFile({{"spinbonuses", "all-mini"}}))->front().replay;
        QCOMPARE(decodeReplay(*encodeReplay(replay))->log.setup.rules.turning.spins,
                 SpinTest::ImmobileExceptT);
    }

    void openerPhaseIsOnePieceShorterBeforeFebruary2025()
    {
        const auto readOpenerLength = [](int option, const QString &date) {
            return readSoloRecording({{"openerphase", option}}, date).rules.exchange.opener;
        };
        QCOMPARE(readOpenerLength(14, "2025-02-15T23:59:59.000Z"), 13);
        QCOMPARE(readOpenerLength(14, "2025-02-16T00:00:00.000Z"), 14);
        QCOMPARE(readOpenerLength(14, {}), 14);
        QCOMPARE(readOpenerLength(0, "2024-09-01T00:00:00.000Z"), 0);
    }

    void cancelingDrawsNoHoleBeforeMay2025()
    {
        // Seed 1 draws 0.00, then 0.13.
        QCOMPARE(findHoleAfterClear("2025-05-07T00:00:00Z", false), 0);
        QCOMPARE(findHoleAfterClear("2025-05-07T00:00:00Z", true), 1);
        QCOMPARE(findHoleAfterClear("2025-05-06T00:00:00Z", true), 0);
    }

    void commandImportsEveryFileDespiteAnUnreadableOne()
    {
        const Home home;
        const QString soloPath = home.root.filePath("solo.ttr");
        writeAll(soloPath, makeSoloFile());
        const QString outputDirectory = home.root.filePath("out");
        const Answer answer = runCli({"import", soloPath, "missing.ttr", samplePath("match.ttrm"),
                                      "--out", outputDirectory});
        QCOMPARE(answer.status, 1);
        QVERIFY(answer.errors.contains("missing.ttr"));
        QCOMPARE(answer.objects().size(), 5);
        QCOMPARE(answer.objects().first()["file"], soloPath);
        QCOMPARE(answer.objects().last()["file"], samplePath("match.ttrm"));
        QCOMPARE(Home::list(outputDirectory).size(), 3);
    }
};

QUADWELL_SUITE(SoloImportTest)
#include "solo_import_test.moc"
