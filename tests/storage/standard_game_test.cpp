#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class StandardGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyModeAndDifficultyIsStandard()
    {
        const Home home;
        Preferences preferences(home.folders.settingsFile());
        saveDifficulty(preferences,
                       {.name = "Mine", .startLevel = 3, .speedCap = 7, .kicks = false});
        for (const Mode &mode : allModes()) {
            for (const Difficulty &level : difficulties(preferences)) {
                Setup setup = Setup::of(mode, level, 5);
                setup.startTime = -kCountdown;
                QVERIFY2(isStandard(mashKeys(setup, 1, 500)), mode.id.data());
                ++setup.rules.startLevel;
                QCOMPARE(isStandard({setup}), mode.offersStartLevel);
            }
        }
    }

    void anyHeadStartIsNot()
    {
        const std::vector<std::function<void(GameLog &)>> changes{
            [](GameLog &log) { log.setup.start = positionOf({"XXXXXXXXX."}, ""); },
            [](GameLog &log) {
                (log.setup.start = positionOf({}, ""))->queue.prepend(std::array{PieceType::I});
            },
            [](GameLog &log) { log.setup.rules.goal.lines = 4; },
            [](GameLog &log) { log.setup.rules.previews = 6; },
            [](GameLog &log) { log.setup.rules.attack.backToBack = 9; },
            [](GameLog &log) { log.setup.difficultyKey = "expert"; },
            [](GameLog &log) { log.setup.difficultyKey = "custom-a-12345678"; },
            [](GameLog &log) { log.setup.modeId = "marathon"; },
            [](GameLog &log) { log.setup.seats[0].handicap.slowdown = 2; },
            [](GameLog &log) { log.setup.startTime = 1; },
            [](GameLog &log) { log.inputs = {{.what = Placement{}}}; },
        };
        for (const auto &change : changes) {
            GameLog log{setupOf("sprint")};
            QVERIFY(isStandard(log));
            change(log);
            QVERIFY2(!isStandard(log), QByteArray::number(&change - changes.data()));
        }
    }
};

QUADWELL_SUITE(StandardGameTest)
#include "standard_game_test.moc"
