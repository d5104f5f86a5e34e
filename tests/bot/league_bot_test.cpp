#include "tests/support/bot_games.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class LeagueBotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBotsKeysMakeSpinsOfOtherPiecesAtAnyGravity_data()
    {
        QTest::addColumn<int>("startTime");
        QTest::newRow("at the start") << 0;
        QTest::newRow("at 2:30") << 150'000;
    }

    void theBotsKeysMakeSpinsOfOtherPiecesAtAnyGravity()
    {
        QFETCH(const int, startTime);
        Setup setup = Setup::of(*findMode("versus"), {}, 1, *findRuleSet("league"));
        setup.startTime = startTime;
        setup.tradesGarbage = false;
        setup.seats.back().handling.guided = true; // so that the empty seat never tops out
        const GameLog log = playBotGame(setup, botLevel(4), 70).log;
        Playback playback(log);
        Events events;
        while (playback.step(events)) {
        }
        QCOMPARE(playback.match().game().tally().pieces, 70);
        QVERIFY(std::ranges::any_of(events, [](const Event &event) {
            const auto *lock = event.as<Event::Locked>();
            return lock && lock->piece.type != PieceType::T && lock->clear.spin == Spin::Mini
                   && lock->clear.lines > 0;
        }));
        QVERIFY(std::ranges::any_of(log.inputs, [](const Input &input) {
            return input.key()->button == Button::HalfTurn;
        }));
    }
};

QUADWELL_SUITE(LeagueBotTest)
#include "league_bot_test.moc"
