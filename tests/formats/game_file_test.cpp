#include "engine/formats/game_file.h"
#include "engine/storage/game_shelf.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace quadwell;
using namespace quadwell::test;

namespace {

OwnGame sample()
{
    return *GameFile::decode(readAll(samplePath("own.qwgame")));
}

QString keyOf(const OwnGame &game)
{
    return TableId::of(GameFile::setupOf(game)).difficulty;
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStoredGameStillOpens()
    {
        const QByteArray bytes = readAll(samplePath("own.qwgame"));
        const Result<OwnGame> game = GameFile::decode(bytes);
        QVERIFY2(game, qPrintable(game.error));
        QCOMPARE(game->name, "Zoë's 小井");
        QCOMPARE(game->aim(), OwnGame::Aim::RaceLines);
        QCOMPARE(game->target(), 20);
        QCOMPARE(game->rules.flood, (Flood{.every = 9000, .rows = 2}));
        QCOMPARE(game->board, boardOf({"..LL..JJ..", "..XXX.XX.."}));
        QCOMPARE(GameFile::encode(*game), bytes);
        QCOMPARE(GameFile::decode("\xEF\xBB\xBF" + QByteArray(bytes).replace('\n', "\r\n")).value,
                 *game);
    }

    void everyEncodingWithAByteOrderMarkGivesTheSameGame()
    {
        const QString text = QString::fromUtf8(readAll(samplePath("own.qwgame")));
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(
                GameFile::decode(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text))
                    .value,
                sample());
        }
    }

    void spacesAndLetterCaseOfWordsDoNotMatter()
    {
        QByteArray bytes =
            "{'format':' Quadwell-Game','version':1,'name':'A','ranking':'Lasting ',"
            "'rules':{'timing':{'speed':' RAMP'},'wave-every':0},'board':['X......... ']}";
        const Result<OwnGame> game = GameFile::decode(bytes.replace('\'', '"'));
        QCOMPARE(game.error, "");
        QCOMPARE(game->name, "A");
        QCOMPARE(game->ranking, Ranking::Lasting);
        QCOMPARE(game->rules.timing.speed, Timing::Speed::Ramp);
        QCOMPARE(game->board, boardOf({"X........."}));
    }

    /// A failure here would take players' records out of their tables.
    void tablesKeepTheirKeys()
    {
        QStringList keys{keyOf(sample())};
        for (const OwnGame &game : GameShelf::shipped())
            keys << keyOf(game);
        QCOMPARE(
            keys.join(' '),
            "time-5f0c2a9be417-6e3bd1b01325 lasting-survival-51e978cb9cc6 "
            "score-master-bac162229173 score-invisible-b7f3c0b24c6a score-four-wide-414da5d3445e");
    }

    void anyChangeButTheNameGivesANewTable()
    {
        const std::vector<std::function<void(OwnGame &)>> changes{
            [](OwnGame &game) { game.name = "Renamed"; },
            [](OwnGame &game) { game.id = "other"; },
            [](OwnGame &game) { game.board.set({4, 5}, Tile::T); },
            [](OwnGame &game) { game.setAim(OwnGame::Aim::ScoreInLines, 20); },
            [](OwnGame &game) { ++game.rules.goal.lines; },
            [](OwnGame &game) { ++game.rules.sight; },
            [](OwnGame &game) { ++game.rules.flood.quicken; },
            [](OwnGame &game) { ++game.rules.attack.byCombo.back(); },
            [](OwnGame &game) { findRuleSet("league")->applyTo(game.rules); },
        };
        QSet<QString> keys{keyOf(sample())};
        for (const auto &change : changes) {
            OwnGame game = sample();
            change(game);
            keys << keyOf(game);
            QCOMPARE(GameFile::decode(GameFile::encode(game)).value, game);
        }
        QCOMPARE(keys.size(), std::ssize(changes));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &fields, const char *cause) {
            QByteArray bytes = "{'format':'quadwell-game','version':1,'name':'A'," + fields + '}';
            QTest::newRow(fields) << bytes.replace('\'', '"') << cause;
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut") << QByteArray("{\n\"name\":\n") << "Line 2";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "nested";
        QTest::newRow("other") << QByteArray("{}") << "not a Quadwell game";
        row("'version':2", "“version” is 2, which needs a newer version");
        row("'version':'1'", "“version” is \"1\", but must be 1.");
        row("'name':' '", "“name” is missing or empty");
        row("'name':7", "“name” is 7, but must be text");
        row("'name':'Caf\xE9'", "Save the file as UTF-8");
        row("'id':'../up'", "“id” is \"../up\", but must be 1 to 32 of");
        row("'bord':[]", "\"bord\" is misspelled");
        row("'rules':{'timing':{'speed':'warp'}}",
            "“rules.timing.speed” is \"warp\", but must be one of: guideline,");
        row("'rules':{'widht':4}", "\"rules.widht\" is misspelled");
        row("'rules':[]", "“rules” is [], but must be an object");
        row("'rules':{'width':3}", "“rules.width” is 3, but must be a whole number from 4 to 10.");
        row("'rules':{'wave-every':10}", "is 10, but must be a whole number from 500 to 60000.");
        row("'rules':{'lock-delay':1.5}", "“rules.lock-delay” is 1.5, but must be a whole number");
        row("'rules':{'start-level':25}", "is 25, but must be a whole number from 1 to 20.");
        row("'rules':{'speed-cap':21}",
            "“rules.speed-cap” is 21, but must be a whole number from 1 to 20.");
        row("'rules':{'hold':'no'}", "“rules.hold” is \"no\", but must be true or false.");
        row("'rules':{'attack':{'lines':[1,2]}}",
            "“rules.attack.lines” is [1,2], but must be a list of 4");
        row("'rules':{'timing':{'control':'frames'}}",
            "“rules.top-out” is \"above-well\", but must be \"overlap\"");
        row("'rules':{'never-lost':true}", "“rules.never-lost” is true, but must be false.");
        row("'rules':{'goal':{'time':45}}",
            "“rules.goal.time” is 45, but must be whole seconds written in milliseconds");
        row("'ranking':'none'", "“ranking” is \"none\", but must be one of: score, time, lasting.");
        row("'ranking':'time'", "“rules.goal” is {}, but must be an object with one of");
        row("'rules':{'goal':{'lines':5,'quads':1}}",
            "“rules.goal” is {\"lines\":5,\"quads\":1}, but");
        row("'ranking':'lasting','rules':{'gravity':false}",
            "“rules.gravity” is false, but must be true");
        row("'ranking':'time','rules':{'goal':{'dig':5},'wave-every':900}",
            "“rules.wave-every” is 900, but must be 0");
        row("'ranking':'time','rules':{'goal':{'dig':5},'width':6}",
            "“rules.width” is 6, but must be 10");
        row("'board':['..........','XXX']", "“board[1]” is \"XXX\", but must be ten of");
        row("'board':['...XXXX...'],'rules':{'width':4}",
            "Row 1 from the bottom of “board” is full, but must have an empty cell in columns 4 to "
            "7.");
        row("'board':['X.........'" + QByteArray(",'..........'").repeated(14) + ']',
            "“board” has 15 row");
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error = GameFile::decode(bytes).error;
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void aReplayStandsAloneAndProvesItsTable()
    {
        std::vector<OwnGame> games = GameShelf::shipped();
        games.push_back(sample());
        for (const OwnGame &game : games) {
            Setup setup = GameFile::setupOf(game);
            setup.seed = 5;
            setup.startTime = -kCountdown;
            const GameLog log = mashKeys(setup, 1, 30'000);
            const Result<Replay> replay = decodeReplay(*encodeReplay(Replay::of(log, log.play())));
            QVERIFY(replay && replay->verify() && replay->outcome.pieces > 3);
            QCOMPARE(OwnGame::of(replay->log.setup), game);
            QVERIFY(isStandard(replay->log));
            ++setup.rules.lockDelay;
            QVERIFY(!isStandard({setup}));
        }
    }

    void theStartingBoardIsTheFirstToDig()
    {
        OwnGame game{.board = boardOf({"XXX....XXX"})};
        game.setAim(OwnGame::Aim::RaceDig, 1);
        QCOMPARE(Match(GameFile::setupOf(game)).game().board(), game.board);
        game.setAim(OwnGame::Aim::RaceDig, 4);
        QCOMPARE(Match(GameFile::setupOf(game)).game().board().row(3), game.board.row(0));
    }

    void gradesRunFromNothingToTheTop()
    {
        Rules rules;
        rules.topGrade = 324'000;
        QCOMPARE(gradeOf(999, rules), 0);
        QCOMPARE(gradeOf(1000, rules), 1);
        QCOMPARE(gradeOf(323'999, rules), kTopGrade - 1);
        QCOMPARE(gradeOf(9'000'000, rules), kTopGrade);
    }
};

QUADWELL_SUITE(GameFileTest)
#include "game_file_test.moc"
