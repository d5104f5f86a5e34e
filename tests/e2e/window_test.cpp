#include "tests/e2e/desktop.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace quadwell;
using test::Desktop;

/// The real program, with real keys.
class WindowTest : public QObject {
    Q_OBJECT

    static QStringList gameOf(const QString &mode)
    {
        return {"--mode", mode, "--seed", "1", "--difficulty", "easy", "--no-countdown"};
    }

    /// The keys of a tidy game of this mode, by Button.
    static QStringList tidyGame(const char *mode, int pieces, const QStringList &keyNames)
    {
        Game game = Match(test::setupOf(mode)).game();
        Events events;
        game.advanceTo(0, events);
        QStringList keys;
        while (!game.over() && game.tally().pieces < pieces) {
            std::vector<Button> buttons = test::tidyKeys(game);
            buttons.push_back(Button::HardDrop);
            for (const Button button : buttons) {
                game.tap(button, events);
                keys << keyNames[int(button)];
            }
        }
        return keys;
    }

    /// The game in progress, as last saved.
    static Position saved(const Desktop &desktop)
    {
        const auto games = Desktop::replaysIn(desktop.folders().unfinished());
        return games.isEmpty() ? Position() : games.first().log.play().game().position();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!Desktop::available())
            QSKIP("Needs Xvfb, openbox, xdotool and setxkbmap");
    }

    void aSprintEndsOnTheLeaderboard()
    {
        Desktop desktop;
        // So that the results are there as soon as the game ends.
        Preferences(desktop.folders().settingsFile())
            .set(Setting<bool>{"look/reduced-motion"}, true);
        QVERIFY(desktop.launch(gameOf("sprint")));
        desktop.keys(tidyGame("sprint", 1000, {"Left", "Right", "Down", "space", "Up"}));
        QTRY_COMPARE_WITH_TIMEOUT(desktop.scores().size(), 1, 20'000);
        desktop.keys({"E", "v", "e", "Return"});
        QTRY_COMPARE_WITH_TIMEOUT(desktop.scores().first()["name"].toString(), "Eve", 20'000);
        QVERIFY(desktop.quit());

        const QJsonObject row = desktop.scores().first().toObject();
        QCOMPARE(row["mode"].toString(), "sprint");
        QVERIFY(row["lines"].toInt() >= 40);
    }

    void heldKeysActOnceAndSigtermLeadsToContinue()
    {
        Desktop desktop;
        QVERIFY(desktop.launch(gameOf("marathon")));
        // Long enough for the server's own repeat to start.
        desktop.run("xdotool", {"keydown", "space", "sleep", "1.2", "keyup", "space", "key", "c"});
        QTRY_VERIFY(saved(desktop).hold);
        QVERIFY(desktop.quit());
        QCOMPARE(saved(desktop).tally.pieces, 1);

        QVERIFY(desktop.launch({}));
        desktop.keys({"Return", "Return"});
        // A count comes first, and drops during it do nothing.
        const auto dropUntilOver = [&] {
            desktop.keys(QStringList(10, "space"));
            return desktop.scores().size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(dropUntilOver(), 1, 20'000);
        QVERIFY(desktop.scores().first()["resumed"].toBool());
    }

    void theSamePhysicalKeysPlayUnderEveryLayout_data()
    {
        QTest::addColumn<QString>("layout");
        for (const char *layout : {"us", "fr", "ru"})
            QTest::newRow(layout) << layout;
    }

    void theSamePhysicalKeysPlayUnderEveryLayout()
    {
        QFETCH(QString, layout);
        Desktop desktop;
        desktop.run("setxkbmap", {layout});
        QVERIFY(desktop.launch(gameOf("practice")));
        // By key code, as on a US keyboard: a drop, undone by Ctrl and the key labelled Z; C, Z, A.
        desktop.keys({"65", layout == "fr" ? "37+25" : "37+52", "54", "52", "38"});
        QTRY_VERIFY(saved(desktop).piece && saved(desktop).piece->orientation == Orientation::East);
        QVERIFY(saved(desktop).hold);
        QCOMPARE(saved(desktop).tally.pieces, 0);
    }

    void keypadIsoAndModifierKeysPlayByTheirPlace()
    {
        Desktop desktop;
        desktop.run("setxkbmap", {"de"});
        for (const auto &[action, key] : {std::pair{"hard-key1", "Num+4"},
                                          {"hard-key2", "<"},
                                          {"hold-key2", "none"},
                                          {"cw-key2", "Right Ctrl"}})
            Preferences(desktop.folders().settingsFile())
                .set(Setting<QString>{QString("controls-solo/") + action}, key);
        QVERIFY(desktop.launch(gameOf("practice")));
        // The keypad's 4 and <, each also under Shift; NumLock and 4 again; C; each Ctrl.
        desktop.keys({"83", "50+83", "94", "50+94", "77", "83", "50+83", "54", "37", "105"});
        QTRY_VERIFY(saved(desktop).piece
                    && saved(desktop).piece->orientation != Orientation::North);
        QVERIFY(desktop.quit());
        QCOMPARE(saved(desktop).piece->orientation, Orientation::East);
        QCOMPARE(saved(desktop).tally.pieces, 6);
    }

    void aDirectionIsHeldThroughAResumeAndARestart()
    {
        Desktop desktop;
        QVERIFY(desktop.launch(gameOf("marathon")));
        const auto dropsAtTheLeftWall = [&](int pieces) {
            desktop.keys({"space"});
            const auto atWall = [&] {
                const Position position = saved(desktop);
                return position.tally.pieces == pieces && position.piece
                       && position.piece->bottomLeft().x == 0;
            };
            return QTest::qWaitFor(atWall, 15'000);
        };
        desktop.run("xdotool", {"key", "space", "p", "keydown", "Left", "key", "p", "sleep", "3"});
        QVERIFY(dropsAtTheLeftWall(2));
        desktop.run("xdotool", {"keydown", "r", "sleep", "1.5", "keyup", "r"});
        QVERIFY(dropsAtTheLeftWall(1));
    }

    void aScreenReaderHearsTheGame()
    {
        if (!Desktop::screenReaderAvailable())
            QSKIP("Needs dbus-daemon, at-spi2-core, python3-pyatspi and a Qt built with AT-SPI");
        Desktop desktop;
        QVERIFY(desktop.startScreenReader());
        const auto hears = [&](const QString &pattern) {
            const QRegularExpression wanted(pattern);
            return QTest::qWaitFor([&] { return desktop.heard().contains(wanted); }, 20'000);
        };
        QVERIFY(desktop.launch({"--mode", "marathon", "--seed", "1", "--difficulty", "easy"}));
        QVERIFY2(hears("say Go!"), qPrintable(desktop.heard()));
        desktop.keys(tidyGame("marathon", 40, {"Left", "Right", "Down", "space", "Up"}));
        QVERIFY2(hears("say (Single|Double|Triple|Quad)"), qPrintable(desktop.heard()));
        QVERIFY2(hears("say Level 2"), qPrintable(desktop.heard()));
        desktop.keys({"p", "Return"});
        QVERIFY2(hears("focus canvas Playfield"), qPrintable(desktop.heard()));
        const auto dropUntilOver = [&] {
            desktop.keys(QStringList(10, "space"));
            return desktop.heard().contains("say Game over, Score");
        };
        QTRY_VERIFY_WITH_TIMEOUT(dropUntilOver(), 20'000);
        QVERIFY(desktop.quit());

        // A damaged leaderboard brings a banner.
        QFile scores(desktop.folders().scoresFile());
        QVERIFY(scores.open(QIODevice::WriteOnly) && scores.write("junk\n") > 0);
        scores.close();
        QVERIFY(desktop.launch({}));
        QVERIFY2(hears("say .*scores\\.ini"), qPrintable(desktop.heard()));
    }

    void twoPlayersExchangeGarbage()
    {
        Desktop desktop;
        QVERIFY(desktop.launch(gameOf("two-player")));
        desktop.keys(tidyGame("two-player", 40, {"a", "d", "s", "space", "w"}));
        const auto dropUntilBeaten = [&] {
            desktop.keys({"Return", "Return", "Return"});
            return Desktop::replaysIn(desktop.folders().replays()).size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(dropUntilBeaten(), 1, 90'000);
        const GameLog log = Desktop::replaysIn(desktop.folders().replays()).first().log;
        Events events;
        Playback playback(log);
        playback.advanceTo(log.endTime, events);
        QVERIFY(std::ranges::any_of(events, [](const Event &event) {
            return event.is<Event::GarbageRose>() && event.seat == 1;
        }));
        QCOMPARE(playback.match().wins(0), 3);
    }
};

QUADWELL_SUITE(WindowTest)
#include "window_test.moc"
