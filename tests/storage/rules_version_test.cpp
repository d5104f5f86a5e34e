#include "engine/formats/game_file.h"
#include "engine/formats/replay.h"
#include "engine/modes/rule_sets.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// Recorded by `quadwell-cli run --save` of release 2: Classic from level 29, to 200 lines.
constexpr const char *kVersion2Replay =
    QUADWELL_SOURCE_DIR "/tests/storage/rules-2/classic-level-29.qwreplay";

Replay encodeAndDecode(const Replay &replay)
{
    return decodeReplay(*encodeReplay(replay)).value.value();
}

} // namespace

class RulesVersionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void version2ReplayKeepsLateLevelUp()
    {
        const Replay stored = decodeReplay(readAll(kVersion2Replay)).value.value();
        for (const Replay &replay : {stored, encodeAndDecode(stored)}) {
            const Result<Match> match = replay.verify();
            QCOMPARE(match.error, QString());
            QCOMPARE(match->game().tally().lines, 200);
            QCOMPARE(match->game().level(), 29);
        }

        GameLog log = stored.log;
        log.setup.rules.timing.lateFirstLevelUp = false;
        QCOMPARE(log.play().game().level(), 30);
    }

    void onlyStartLevelsAbove25AreAffected()
    {
        for (const auto &[startLevel, lineCount] : {std::pair{25, 200}, {26, 210}, {29, 240}}) {
            Rules rules = kClassicRules;
            rules.startLevel = startLevel;
            rules.restoreVersion2LevelUp();
            QCOMPARE(rules.timing.lateFirstLevelUp, startLevel > 25);
            QCOMPARE(rules.levelAt(lineCount - 1, 0), startLevel);
            QCOMPARE(rules.levelAt(lineCount, 0), startLevel + 1);
        }
    }

    void bothVersionsAreStandardOnOneLeaderboard()
    {
        OwnGame custom{.id = "fast", .name = "Fast", .rules = kClassicRules};
        custom.rules.startLevel = 29;
        for (Setup setup : {setupOf("classic"), GameFile::setupOf(custom)}) {
            setup.rules.startLevel = 29;
            for (const bool late : {false, true}) {
                setup.rules.timing.lateFirstLevelUp = late;
                const GameLog log = mashKeys(setup, 1, 500);
                const Replay replay = encodeAndDecode(Replay::of(log, log.play()));
                QCOMPARE(replay.log.setup.rules.timing.lateFirstLevelUp, late);
                QVERIFY(isStandard(replay.log));
            }
        }
    }
};

QUADWELL_SUITE(RulesVersionTest)
#include "rules_version_test.moc"
