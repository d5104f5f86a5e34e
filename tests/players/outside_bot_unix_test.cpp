#include "engine/players/outside_bot.h"
#include "engine/players/tbp_client.h"
#include "tests/players/table.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>

using namespace quadwell;
using test::Table;
using Failure = TbpClient::Failure;

namespace {

constexpr auto kCli = QUADWELL_BIN_DIR "/quadwell-cli";
constexpr auto kShell = "/bin/sh";
constexpr auto kGreeting = R"(echo '{"type":"info"}'; read -r _; echo '{"type":"ready"}'; )";

/// A script that greets, and then does this on each `suggest`.
QString answering(const QString &command)
{
    return kGreeting + ("while read -r line; do case $line in *suggest*) " + command)
           + ";; esac; done";
}

QString suggest(const QString &moves)
{
    return QString(R"(echo '{"type":"suggestion","moves":[%1]}')").arg(moves);
}

QString moveOfO(int x, int y, const char *spin = "none")
{
    return QString(R"({"location":{"type":"O","orientation":"south","x":%1,"y":%2},"spin":"%3"})")
        .arg(x)
        .arg(y)
        .arg(spin);
}

/// Plays one O at the left, and then does this on each `suggest`.
QString afterOneMove(const QString &command)
{
    return answering(QString(R"(if [ "$moved" ]; then %1; else moved=1; %2; fi)")
                         .arg(command, suggest(moveOfO(1, 1))));
}

Setup versusAt(const Difficulty &difficulty)
{
    Setup setup = test::setupOf("versus");
    difficulty.applyTo(setup.rules);
    return setup;
}

Setup versusWithO()
{
    Setup setup = test::setupOf("versus");
    setup.start = test::positionOf({}, "OO");
    return setup;
}

/// Game time passes in real time too here, since the bot is asked only when its time is up.
template <class Done>
bool playUntil(Table &table, OutsideBot &bot, Done done, Millis step = 8)
{
    return test::waitUntil([&] {
        if (done())
            return true;
        table.now += step;
        bot.catchUp();
        if (auto *client = bot.findChild<TbpClient *>())
            client->catchUp();
        return false;
    });
}

/// The clock moves only while nothing is expected from the program, however slow the machine is.
template <class Done>
bool playPatiently(Table &table, OutsideBot &bot, Done done)
{
    return test::waitUntil([&] {
        auto *client = bot.findChild<TbpClient *>();
        while (!done() && client != nullptr && !client->awaitingReply()) {
            table.now += Table::kTick;
            bot.catchUp();
            client->catchUp();
        }
        return done();
    });
}

} // namespace

class OutsideBotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsOurOwnBotAndKeepsItsSearch()
    {
        const QTemporaryDir folder;
        const QString heard = folder.filePath("heard");
        Table table;
        OutsideBot bot(table.model, 1,
                       BotCommand{kShell, {"-c", R"(tee "$1" | "$0" bot)", kCli, heard}});
        table.model.start(test::setupOf("versus"));
        QVERIFY(playPatiently(table, bot, [&] { return table.game(1).tally().pieces == 8; }));
        table.model.pause();
        table.model.resume();
        QVERIFY(playPatiently(table, bot, [&] { return table.game(1).tally().pieces == 20; }));
        QVERIFY(table.game(1).board().height() < 11);

        QFile file(heard);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray messages = file.readAll();
        QCOMPARE(messages.count("\"start\""), 2);
        QCOMPARE(messages.count("\"stop\""), 1);
        QVERIFY(messages.count("\"play\"") >= 17);
    }

    void playsTheFirstLegalMoveInAnySpelling()
    {
        Table table;
        const QString script = answering(suggest("7," + moveOfO(1, 5) + "," + moveOfO(9, 1)));
        OutsideBot bot(
            table.model, 1,
            BotCommand{kShell, {"-c", R"(printf '\r\n{"type":"chat"}\r\n'; )" + script}});
        table.model.start(versusWithO());
        QVERIFY(playPatiently(table, bot, [&] { return table.game(1).tally().pieces == 1; }));
        QCOMPARE(table.game(1).board().row(0), 0b11'0000'0000);
    }

    void playsTheCellsWhenTheSpinIsNotOurs()
    {
        Table table;
        OutsideBot bot(table.model, 1,
                       BotCommand{kShell, {"-c", answering(suggest(moveOfO(9, 1, "full")))}});
        table.model.start(versusWithO());
        QVERIFY(playPatiently(table, bot, [&] { return table.game(1).tally().pieces == 1; }));
        QCOMPARE(table.game(1).board().row(0), 0b11'0000'0000);
    }

    void aFailureIsAForfeitOnlyAfterAMove_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<Failure>("failure");
        QTest::addColumn<QString>("detail");
        QTest::newRow("exits") << "exit 3" << Failure::Quit << "status was 3";
        QTest::newRow("complains") << R"(printf 'a\n\033[31mno weights\n\n' >&2; exit)"
                                   << Failure::Quit << "line: no weights";
        QTest::newRow("explains") << R"(echo '{"type":"error","reason":"tired"}'; exit)"
                                  << Failure::Quit << "reason: tired";
        QTest::newRow("crashes") << "kill -KILL $$" << Failure::Quit << "signal 9";
        QTest::newRow("garbles") << "echo hello" << Failure::Garbled << "hello";
        QTest::newRow("endless line") << "exec cat /dev/zero" << Failure::Flooded << "";
        QTest::newRow("endless lines") << R"(exec yes '{"type":"chat"}')" << Failure::Flooded << "";
        QTest::newRow("in the air") << suggest(moveOfO(5, 5)) << Failure::IllegalMove << "\"y\":5";
        QTest::newRow("far away") << suggest(moveOfO(2'000'000'000, 1)) << Failure::IllegalMove
                                  << "";
        QTest::newRow("no moves") << suggest("") << Failure::NoMove << "";
        QTest::newRow("hangs") << ":" << Failure::Silent << "";
    }

    void aFailureIsAForfeitOnlyAfterAMove()
    {
        QFETCH(const QString, command);
        QFETCH(const Failure, failure);
        QFETCH(const QString, detail);
        for (const bool moves : {true, false}) {
            Table table;
            OutsideBot bot(
                table.model, 1,
                BotCommand{kShell, {"-c", moves ? afterOneMove(command) : answering(command)}});
            const QSignalSpy forfeited(&bot, &OutsideBot::forfeited);
            const QSignalSpy absent(&bot, &OutsideBot::couldNotPlay);
            table.model.start(versusWithO());
            if (moves)
                QVERIFY(
                    playPatiently(table, bot, [&] { return table.game(1).tally().pieces == 1; }));
            const auto failed = [&] { return forfeited.size() + absent.size() > 0; };
            QVERIFY(failure == Failure::Silent ? playUntil(table, bot, failed)
                                               : playPatiently(table, bot, failed));
            QCOMPARE(forfeited.size(), int(moves));
            QCOMPARE(absent.size(), int(!moves));
            const QString reason = (moves ? forfeited : absent)[0][0].toString();
            QVERIFY2(reason.startsWith(TbpClient::describe(failure)) && reason.contains(detail),
                     qPrintable(reason));
            QCOMPARE(table.model.match().over(), moves);
            QVERIFY(!moves || table.model.match().winner() == 0);
        }
    }

    void aBotThatNeverSpeaksIsNoWinAtAnySpeed()
    {
        for (const Difficulty &difficulty :
             {Difficulty(), Difficulty{.startLevel = 20, .lockDelay = 100}}) {
            Table table;
            OutsideBot bot(table.model, 1, "tail -f /dev/null");
            const QSignalSpy absent(&bot, &OutsideBot::couldNotPlay);
            table.model.start(versusAt(difficulty));
            QVERIFY(playUntil(
                table, bot, [&] { return !absent.isEmpty() || table.model.match().over(); }, 40));
            QVERIFY(!table.model.match().over());
            QCOMPARE(absent[0][0].toString(), TbpClient::describe(Failure::Silent));
        }
    }

    void saysWhyItCannotStartInEachMatch_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << " " << "is empty";
        QTest::newRow("no file") << "~/gone --fast" << "no file";
        QTest::newRow("no program") << "no-such-bot" << "PATH";
        QTest::newRow("folder") << "~/" << "is a folder";
        QTest::newRow("text") << "\"~/a text\" --fast" << "not executable";
        QTest::newRow("no interpreter") << "~/a script" << "first line";
        QTest::newRow("home in an argument") << "sh ~/refuses" << "reason: unsupported_rules";
    }

    void saysWhyItCannotStartInEachMatch()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const QTemporaryDir home;
        const auto restore = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
        qputenv("HOME", QFile::encodeName(home.path()));
        test::writeAll(home.filePath("a text"), "hello\n");
        test::writeAll(home.filePath("a script"), "#!/bin/sh\r\n");
        QVERIFY(
            QFile::setPermissions(home.filePath("a script"), QFile::ReadOwner | QFile::ExeOwner));
        test::writeAll(
            home.filePath("refuses"),
            R"(echo '{"type":"info"}'; read -r _; echo '{"type":"error","reason":"unsupported_rules"}')");
        Table table;
        const OutsideBot bot(table.model, 1, line);
        const QSignalSpy absent(&bot, &OutsideBot::couldNotPlay);
        for (int match = 1; match <= 2; ++match) {
            table.model.start(versusWithO());
            QVERIFY(test::waitUntil([&] { return absent.size() == match; }));
            const QString reason = absent.last()[0].toString();
            QVERIFY2(reason.contains(cause), qPrintable(reason));
            QVERIFY(!table.model.match().over());
            table.model.stop();
        }
    }

    void rulesThatTbpCannotTellAreNoForfeit()
    {
        for (const auto &[difficulty, cause] : {std::pair(Difficulty{.hold = false}, "hold"),
                                                std::pair(Difficulty{.kicks = false}, "kicks"),
                                                std::pair(Difficulty{.previews = 0}, "previews")}) {
            Table table;
            const OutsideBot bot(table.model, 1, BotCommand{kCli, {"bot"}});
            const QSignalSpy absent(&bot, &OutsideBot::couldNotPlay);
            table.model.start(versusAt(difficulty));
            QVERIFY(test::waitUntil([&] { return !absent.isEmpty(); }));
            QVERIFY(absent[0][0].toString().contains(cause));
            QVERIFY(!table.model.match().over());
        }
    }

    void aProgramThatIgnoresQuitIsKilledAfterTheDestructor()
    {
        auto client =
            std::make_unique<TbpClient>(BotCommand{"tail", {"-f", "/dev/null"}}, Randomizer::Bag);
        QVERIFY(test::waitUntil([&] { return client->processId() > 0; }));
        const auto alive = [id = static_cast<pid_t>(client->processId())] {
            return kill(id, 0) == 0;
        };
        client.reset();
        QVERIFY(alive());
        QVERIFY(test::waitUntil([&] { return !alive(); }));
    }
};

QUADWELL_SUITE(OutsideBotTest)
#include "outside_bot_unix_test.moc"
