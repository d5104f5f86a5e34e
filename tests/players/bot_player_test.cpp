#include "engine/players/bot_player.h"
#include "tests/players/table.h"
#include "tests/support/suite.h"

using namespace quadwell;
using test::Table;

class BotPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsAloneAndItsLogReplays()
    {
        Table table;
        table.model.start(test::setupOf("marathon"));
        BotPlayer bot(table.model, 0, 4);
        QVERIFY(table.playPieces(bot, 0, 60));
        QVERIFY(table.game().tally().lines >= 16);
        QVERIFY(table.game().tally().tSpins > 0);
        QVERIFY(table.model.log().play() == table.model.match());
    }

    void eachLevelIsFasterThanTheLast()
    {
        Millis slower = kNever;
        for (int level = 1; level <= kBotLevels; ++level) {
            Table table;
            BotPlayer bot(table.model, 0, level);
            table.model.start(test::setupOf("marathon"));
            QVERIFY(table.playPieces(bot, 0, 4));
            QVERIFY(table.now > 4 * botLevel(level).pace.reaction);
            QVERIFY(table.now < slower);
            slower = table.now;
        }
    }

    void copesWithGravityAndOtherRules_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("level");
        QTest::newRow("falling between keys") << "marathon" << 9;
        QTest::newRow("top speed") << "marathon" << 20;
        QTest::newRow("no hold, kicks or bag") << "basic" << 1;
    }

    void copesWithGravityAndOtherRules()
    {
        QFETCH(const QString, mode);
        QFETCH(const int, level);
        Setup setup = test::setupOf(mode.toStdString());
        setup.rules.startLevel = level;
        Table table;
        BotPlayer bot(table.model, 0, 4);
        table.model.start(setup);
        QVERIFY(table.playPieces(bot, 0, 60));
        QVERIFY(table.game().tally().lines >= 12);
    }

    void winsEveryRoundAgainstAnEmptySeat()
    {
        Setup setup = test::setupOf("versus");
        setup.roundsToWin = 2;
        setup.startTime = -kCountdown;
        Table table;
        BotPlayer bot(table.model, 1, 4);
        table.model.start(setup);
        QVERIFY(table.play(bot, 300'000, [&] { return table.model.match().over(); }));
        QCOMPARE(table.model.match().wins(1), 2);
        QVERIFY(table.game(1).tally().attack > 0);
        QVERIFY(std::ranges::all_of(table.model.log().inputs,
                                    [](const Input &input) { return input.seat == 1; }));
    }

    void stopsOnPauseAndCarriesOnAfterARestore()
    {
        Table table;
        BotPlayer bot(table.model, 1, 3);
        table.model.start(test::setupOf("versus"));
        QVERIFY(bot.thinking());
        table.model.pause();
        QVERIFY(!bot.thinking());
        QVERIFY(!table.play(bot, 2000, [&] { return !table.model.log().inputs.empty(); }));

        table.model.resume();
        QVERIFY(table.play(bot, 9000, [&] { return table.game(1).position().holdUsed; }));
        const GameLog saved = table.model.log();
        table.model.start(test::setupOf("versus", 2));
        table.model.restore(saved, saved.play());
        table.model.resume();
        QVERIFY(table.playPieces(bot, 1, 20));
        QVERIFY(table.game(1).board().height() < 12);
    }

    void leavesAloneASeatOrRulesThatItCannotPlay()
    {
        for (const auto &[mode, seat] : {std::pair{"marathon", 1}, std::pair{"classic", 0}}) {
            Table table;
            BotPlayer bot(table.model, seat, 5);
            table.model.start(test::setupOf(mode));
            QVERIFY(!table.play(bot, 2000, [&] { return !table.model.log().inputs.empty(); }));
        }
    }

    void mayBeDestroyedWhileThinkingOrPressingAKey()
    {
        Table table;
        table.model.start(test::setupOf("marathon"));
        auto bot = std::make_unique<BotPlayer>(table.model, 0, 5);
        bot->catchUp();
        QVERIFY(bot->thinking());
        bot = std::make_unique<BotPlayer>(table.model, 0, 1);
        bot->catchUp();
        QVERIFY(test::waitUntil([&] { return !bot->thinking(); }));
        table.now = botLevel(1).pace.reaction;
        table.model.catchUp();
        connect(&table.model, &GameModel::boardChanged, this, [&] { bot.reset(); });
        bot->catchUp();
        QVERIFY(!bot);
        QCOMPARE(table.model.match().held(0), ButtonSet());
    }

    void playsByItsOwnTimer()
    {
        Millis now = 0;
        GameModel model([&] { return now += 20; });
        const BotPlayer bot(model, 0, 4);
        model.start(test::setupOf("practice"));
        QVERIFY(test::waitUntil([&] { return model.match().game().tally().pieces >= 2; }));
    }
};

QUADWELL_SUITE(BotPlayerTest)
#include "bot_player_test.moc"
