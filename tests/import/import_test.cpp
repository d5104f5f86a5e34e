#include "engine/import/frame_game.h"
#include "engine/import/import.h"
#include "engine/import/ttr_reader.h"
#include "engine/modes/timeline.h"
#include "engine/rules/names.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// Two rounds between scripted players. Its totals come from a separate program.
QByteArray sample()
{
    return readAll(samplePath("match.ttrm"));
}

/// With the first `was` replaced. Apostrophes stand for double quotes.
QByteArray edited(QByteArray was, QByteArray becomes)
{
    QByteArray bytes = sample();
    const qsizetype at = bytes.indexOf(was.replace('\'', '"'));
    return at < 0 ? QByteArray() : bytes.replace(at, was.size(), becomes.replace('\'', '"'));
}

/// "seat:pieces/lines/attack" for each player of each round.
QString summary(const Result<ImportedMatch> &match)
{
    QStringList rounds;
    for (const ImportedRound &round : match.value.value_or(ImportedMatch())) {
        QStringList players;
        for (const ImportedRound::Player &player : round.players)
            players << QString("%1:%2/%3/%4")
                           .arg(player.seat)
                           .arg(player.pieces)
                           .arg(player.lines)
                           .arg(player.attack);
        rounds << players.join(' ') + round.replay.error;
    }
    return rounds.join("; ") + match.error;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRoundBecomesAReplayOfBothSeats()
    {
        const Result<ImportedMatch> match = importMatch(sample());
        QCOMPARE(summary(match), "0:27/6/4 1:26/3/2; 1:23/4/4 0:23/0/0");
        for (const ImportedRound &round : *match) {
            const Replay replay = *decodeReplay(*encodeReplay(*round.replay));
            QVERIFY(replay == *round.replay && !isStandard(replay.log));
            QCOMPARE(replay.player(), "Ada");
            const Match end = *replay.verify();
            QCOMPARE(end.winner(), importedRoundOf(replay.log.setup) - 1);
            for (const ImportedRound::Player &player : round.players)
                QVERIFY(end.game(player.seat).board() == player.board);
            const Match swapped = *seenFrom(replay, 1).verify();
            QVERIFY(swapped.game(0) == end.game(1) && swapped.winner() != end.winner());
        }
    }

    void eachSeatHasTheScoreInTheFile()
    {
        const QJsonValue rounds = QJsonDocument::fromJson(sample())["replay"]["rounds"];
        const ImportedMatch match = *importMatch(sample());
        for (const int round : {0, 1}) {
            const Match end = *match[round].replay->verify();
            for (const int index : {0, 1}) {
                QCOMPARE(end.game(match[round].players[index].seat).tally().score,
                         rounds[round][index]["replay"]["results"]["stats"]["score"].toInteger());
            }
        }
    }

    void onlyALeagueMatchHasTheLeagueRuleSetId()
    {
        QCOMPARE(importMatch(sample())->front().replay->log.setup.ruleSetId, "custom-room");
        QCOMPARE(importMatch(edited("'gamemode':null", "'gamemode':'league'"))
                     ->front()
                     .replay->log.setup.ruleSetId,
                 "league");
    }

    void aRoundShowsItsMovesAndTheGarbageThatWaits()
    {
        const Replay replay = *importMatch(sample())->front().replay;
        Playback playback(replay.log);
        Events events;
        int mostWaiting = 0;
        while (playback.step(events))
            mostWaiting =
                std::max(mostWaiting, playback.match().game(1).position().garbage.waitingRows());
        QVERIFY(mostWaiting > 0);
        QVERIFY(firstOf<Event::Shifted>(events) && firstOf<Event::Turned>(events)
                && firstOf<Event::Held>(events) && firstOf<Event::HardDropped>(events)
                && firstOf<Event::GarbageRose>(events));
        QCOMPARE(Timeline(replay.log).locks().front().time, 504); // frame 30.2
        QVERIFY(playback.match().game().tally().keys > 27 * 2);
    }

    void aResavedFileIsTheSameMatch()
    {
        const Replay original = *importMatch(sample())->front().replay;
        const QByteArray indented =
            QJsonDocument::fromJson(sample()).toJson().replace("\n", "\r\n");
        const QByteArray wide = QStringEncoder(
            QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(sample()));
        for (const QByteArray &bytes : {indented, QByteArray("\xEF\xBB\xBF" + indented), wide})
            QVERIFY(importMatch(bytes)->front().replay.value == original);
    }

    void aBadRoundIsRefusedByNameAndTheOtherComesIn_data()
    {
        QTest::addColumn<QByteArray>("was");
        QTest::addColumn<QByteArray>("becomes");
        QTest::addColumn<QString>("named");
        const auto row = [](const char *was, const char *becomes, const char *named) {
            QTest::newRow(named) << QByteArray(was) << QByteArray(becomes) << named;
        };
        row("'g':0", "'boardwidth':4", "“boardwidth” is 4, but must be 10.");
        row("'g':0", "'bagtype':'14-bag'", "“bagtype” is \"14-bag\", but must be \"7-bag\".");
        row("'g':0", "'usebombs':true", "“usebombs” is true, but must be false.");
        row("'g':0", "'g':-1e300", "“g” is -1e+300, but must be a number from 0 to 1000.");
        row("all-mini+", "stupid",
            "“spinbonuses” is \"stupid\", but must be one of: T-spins, all-mini,");
        row("'version':19", "'version':18", "“version” is 18, but must be 19.");
        row("'piecesplaced':27", "'piecesplaced':28", "pieces: 27 instead of 28");
        row("'attack':4", "'attack':5", "attack: 4 instead of 5");
        row("'score':1978", "'points':1978", "“score” is missing.");
        row("'gb'", "null", "final board");
        row("'key':'moveLeft'", "'key':'undo'", "Ada");
        row("'seed':33333", "'seed':1", "seeds");
        row("'frames':", "'frames':9999", "half an hour");
        row("'subframe':0.2", "'subframe':7", "“subframe” is 7, but must be a number from 0 to 1.");
        row("'rounds':[[", "'rounds':[[{},", "this one has 3");
    }

    void aBadRoundIsRefusedByNameAndTheOtherComesIn()
    {
        QFETCH(const QByteArray, was);
        QFETCH(const QByteArray, becomes);
        QFETCH(const QString, named);
        const ImportedMatch match = *importMatch(edited(was, becomes));
        QVERIFY2(!match[0].replay && match[0].replay.error.contains(named),
                 qPrintable(match[0].replay.error));
        QVERIFY(match[1].replay);
    }

    void aBadFileIsRefusedWithItsCause()
    {
        const auto errorOf = [](const QByteArray &bytes) { return importMatch(bytes).error; };
        QVERIFY(errorOf({}).contains("empty"));
        QVERIFY(errorOf(sample().left(5000)).contains("not valid JSON"));
        QVERIFY(errorOf(QByteArray(100'000, '[')).contains("nested"));
        QVERIFY(errorOf("[1]").contains("no TETR.IO game"));
        QVERIFY(errorOf(edited("'version':1,", "'version':2,")).contains("version"));
        QVERIFY(errorOf(R"({"data":[{"replays":[]}]})").contains("2024"));
        QVERIFY(errorOf(edited("'rounds':[", "'rounds':[" + QByteArray("[],").repeated(200)))
                    .contains("200"));
        QVERIFY(importMatch(edited("'gamemode':null", "'gamemode':'zenith'"))
                    ->back()
                    .replay.error.contains("zenith"));
        const Home home;
        QFile large(home.root.filePath("large.ttrm"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(kLargestImport + 1));
        QVERIFY(!importFile(large.fileName()));
    }

    void namesAreOnlyText()
    {
        const auto match =
            importMatch(edited("'username':'Ada'", R"('username':'<b>%1\u202e\n../x')"));
        QCOMPARE(match->front().replay->player(), "<b>%1 ../x");
    }

    void onePlayersRoundIsASoloGameInEitherContainer()
    {
        const QJsonValue game = QJsonDocument::fromJson(sample())["replay"]["rounds"][1][1];
        const QJsonObject today{
            {"gamemode", "custom"}, {"users", QJsonArray{game}}, {"replay", game["replay"]}};
        QJsonArray events = game["replay"]["events"].toArray();
        events.prepend(QJsonObject{{"frame", 0},
                                   {"type", "full"},
                                   {"data", QJsonObject{{"options", game["replay"]["options"]}}}});
        events[events.size() - 1] =
            QJsonObject{{"frame", game["replay"]["frames"]},
                        {"type", "end"},
                        {"data", QJsonObject{{"export", game["replay"]["results"]}}}};
        const QJsonObject old{
            {"user", game},
            {"data", QJsonObject{{"frames", game["replay"]["frames"]}, {"events", events}}}};
        for (const QJsonObject &file : {today, old}) {
            const auto match = importMatch(QJsonDocument(file).toJson());
            QCOMPARE(summary(match), "0:23/0/0");
            QCOMPARE(match->front().replay->player(), "Ada");
            QCOMPARE(match->front().replay->verify()->status(), Status::Lost);
        }
    }

    void dealsThePiecesOfTheSeed()
    {
        std::string letters;
        for (const PieceType type : perform({.seed = 1}).pieces)
            letters += letterOf(type);
        QCOMPARE(letters.substr(0, 14), "OJILSTZTOLJSIZ");
    }

    void aHeldKeyRepeatsByTheFrame()
    {
        Recording recording{.rules = readTtr(sample())->rounds[0].games[0].rules,
                            .physics = {.lockTime = 30, .lockResets = 15},
                            .seed = 1,
                            .frames = 30};
        recording.entries = {{0, Recording::Key{Button::Left, true, false, 0.5}}};
        QStringList moves;
        for (const Input &input : perform(recording).inputs) {
            if (const auto *glide = std::get_if<Glide>(&input.what))
                moves << QString("%1@%2").arg(glide->piece.x).arg(input.time * 60 / 1000);
        }
        QCOMPARE(moves.join(' '), "3@0 2@10 1@12 0@14");
    }

    void theCommandPrintsALineForEachPlayerAndMakesNoCopies()
    {
        const Home home;
        const QString file = home.root.filePath("a.ttrm");
        const QString out = home.root.filePath("out");
        writeAll(file, edited("'g':0", "'are':6"));
        const Answer partly = runCli({"import", file, "--out", out});
        QCOMPARE(partly.status, 1);
        QVERIFY(partly.objects()[1]["error"].toString().contains("“are” is 6")
                && partly.errors.contains("“are” is 6"));
        const Answer whole = runCli({"import", samplePath("match.ttrm"), "--out", out});
        QCOMPARE(whole.status, 0);
        QCOMPARE(whole.objects().size(), 4);
        QCOMPARE(whole.objects()[2]["replay"], partly.objects()[2]["replay"]);
        QCOMPARE(Home::list(out).size(), 2);
        QCOMPARE(runCli({"verify", whole.objects()[0]["replay"].toString()}).status, 0);
        QCOMPARE(runCli({"import", file}).status, 2);
    }

    void realMatchesEndAsTheirFilesSay()
    {
        QUADWELL_SKIP_WITHOUT_SHARED_DIR();
        const QList<QJsonObject> expected = readSharedCases("league/expect.jsonl");
        const QDir folder(
            qEnvironmentVariable("QUADWELL_MATCHES", QUADWELL_SHARED_DIR "/league/replays"));
        QHash<QString, ImportedMatch> matches;
        int compared = 0;
        for (const QJsonObject &game : expected) {
            const QString name = game["file"].toString();
            if (!folder.exists(name))
                continue;
            if (!matches.contains(name))
                matches[name] = *importFile(folder.filePath(name));
            const ImportedRound &round = matches[name].at(game["round"].toInt());
            QVERIFY2(round.replay, qPrintable(name + ": " + round.replay.error));
            const ImportedRound::Player &player = round.players.at(game["player"].toInt());
            QJsonArray board;
            for (const std::string &row : rowsOf(player.board))
                board.append(QString::fromStdString(row));
            QVERIFY2(game["pieces"] == player.pieces && game["lines"] == player.lines
                         && game["attack"] == player.attack && game["board"] == board,
                     qPrintable(name));
            QCOMPARE(round.replay->verify()->game(player.seat).tally().score,
                     game["score"].toInteger());
            ++compared;
        }
        QVERIFY(compared > 0);
        const auto sprint = importFile(folder.filePath("old-sprint.ttr"));
        QVERIFY(summary(sprint).startsWith("0:102/40/"));
        QCOMPARE(sprint->front().replay->outcome.status, Status::Finished);
        QCOMPARE(sprint->front().replay->outcome.score, 12646);
        QCOMPARE(sprint->front().replay->log.endTime, 51358);
    }
};

QUADWELL_SUITE(ImportTest)
#include "import_test.moc"
