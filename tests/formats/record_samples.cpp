// Records the sample replay of each mode that has none yet. Existing samples are never replaced:
// they stand for the files that players have.

#include "engine/formats/game_file.h"
#include "engine/storage/game_shelf.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"

using namespace quadwell;

namespace {

bool record(const QString &name, const GameLog &log)
{
    const QString path = test::samplePath(name + kReplaySuffix);
    Replay replay = Replay::of(log, log.play());
    replay.setPlayer("Zoë 小明");
    return QFile::exists(path) || writeReplay(path, replay).isEmpty();
}

} // namespace

int main()
{
    constexpr Millis length = 150'000;
    bool saved = true;
    for (const Mode &mode : allModes()) {
        Setup setup = Setup::of(mode, {}, 2026);
        setup.startTime = -kCountdown;
        setup.seats.back().handling = {.das = 150, .arr = mode.seats() > 1 ? 0 : 17};
        const GameLog log = mode.rules.timing.control == Timing::Control::Frames
                                ? test::playTidily(setup, length)
                            : mode.seats() > 1 ? test::mashKeys(setup, 1, length)
                                               : test::playAtHumanPace(setup, length);
        saved &= record(QString::fromStdString(setup.modeId), log);
    }
    for (const OwnGame &game : GameShelf::shipped()) {
        Setup setup = GameFile::setupOf(game);
        setup.startTime = -kCountdown;
        saved &=
            record("own-" + QString::fromStdString(game.id), test::playAtHumanPace(setup, length));
    }
    const Match zen = test::playTidily(test::setupOf("zen"), 20'000).play();
    saved &= record("zen-snapshot", test::mashKeys(GameLog::snapshotOf(zen).setup, 1, 60'000));
    return saved ? 0 : 1;
}
