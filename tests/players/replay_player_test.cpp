#include "engine/players/replay_player.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;

class ReplayPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anySeekSpeedOrRewatchEndsInTheSameState()
    {
        Millis now = 0;
        GameModel model([&] { return now; });
        const GameLog log = test::mashKeys(test::setupOf("two-player"), 5, 40'000);
        ReplayPlayer player(model, Timeline(log));
        Random random{1};
        for (int viewing = 0; viewing < 3; ++viewing) {
            player.setPlaying(true);
            QCOMPARE(player.time(), 0);
            while (player.playing()) {
                player.setSpeed(1 << random.below(6));
                if (random.below(200) == 0)
                    player.seek(random.below(int(log.endTime)));
                now += random.below(40);
                player.catchUp();
            }
            QVERIFY(model.match() == log.play());
        }
    }

    void quarterSpeedLosesNoTime()
    {
        Millis now = 0;
        GameModel model([&] { return now; });
        ReplayPlayer player(model, Timeline(test::playTidily(test::setupOf("sprint"), 5000)));
        player.setSpeed(1);
        player.setPlaying(true);
        for (now = 1; now <= 400; ++now)
            player.catchUp();
        QCOMPARE(model.match().time(), 100);
    }

    void stepsByPieceAndShowsTheKeys()
    {
        GameModel model([] { return 0; });
        ReplayPlayer player(model, Timeline(test::playTidily(test::setupOf("sprint"), 5000)));
        for (const auto &[direction, pieces] : {std::pair{1, 1}, {1, 2}, {1, 3}, {-1, 2}}) {
            player.stepPiece(direction);
            QCOMPARE(model.match().game().tally().pieces, pieces);
            QVERIFY(player.keysShown().has(Button::HardDrop));
        }
        player.seek(player.time() + 200);
        QCOMPARE(player.keysShown().bits, 0U);
    }
};

QUADWELL_SUITE(ReplayPlayerTest)
#include "replay_player_test.moc"
