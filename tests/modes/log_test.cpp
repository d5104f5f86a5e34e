#include "engine/modes/timeline.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// The plainest reading of a log, to hold the others against.
Match matchAt(const GameLog &log, Millis time, Events &events)
{
    Match match(log.setup);
    for (const Input &input : log.inputs) {
        if (input.time <= time)
            match.apply(input, events);
    }
    match.advanceTo(std::min(time, log.endTime), events);
    return match;
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anySpeedEndsInTheSameState()
    {
        for (const Mode &mode : allModes()) {
            Setup setup = Setup::of(mode, {}, 8);
            setup.startTime = -kCountdown;
            const GameLog log = mashKeys(setup, 8, 40'000);
            Events expected;
            const Match end = matchAt(log, kNever, expected);
            QVERIFY(log.play() == end);
            for (const Millis frame : {4, 16, 133, 100'000}) {
                Playback playback(log);
                Events events;
                for (Millis time = setup.startTime; time < log.endTime + frame; time += frame)
                    playback.advanceTo(time, events);
                QVERIFY(playback.match() == end && events == expected);
                QCOMPARE(playback.nextStepTime(), kNever);
            }
        }
    }

    void anySeekGivesTheStateOfThatTime()
    {
        for (const GameLog &log :
             {mashKeys(setupOf("zen"), 2, 300'000), playTidily(setupOf("classic"), 120'000),
              mashKeys(setupOf("two-player"), 3, 300'000)}) {
            const Timeline timeline(log);
            Random random{5};
            Events events;
            for (int i = 0; i < 12; ++i) {
                const Millis time = i == 0 ? 0 : random.below(static_cast<int>(log.endTime) + 5000);
                Playback playback = timeline.playbackAt(time);
                QVERIFY(playback.match() == matchAt(log, time, events));
                playback.advanceTo(kNever, events);
                QVERIFY(playback.match() == log.play());
                events.clear();
            }
        }
    }

    void aTimelineKnowsEachLockAndLine()
    {
        const GameLog log = playTidily(setupOf("sprint"), 600'000);
        const Timeline timeline(log);
        QCOMPARE(int(timeline.locks().size()), log.play().game().tally().pieces);
        QVERIFY(timeline.timeOfLine(40) == log.endTime);
        QVERIFY(!timeline.timeOfLine(44));
        const Millis tenth = timeline.timeOfLine(10).value();
        QCOMPARE_LT(timeline.playbackAt(tenth - 1).match().game().tally().lines, 10);
        QCOMPARE_GE(timeline.playbackAt(tenth).match().game().tally().lines, 10);
    }

    void aSnapshotKeepsBoardHoldQueueAndCounters()
    {
        for (const Millis time : {0, 777, 45'000}) {
            const Match match = mashKeys(setupOf("zen"), 6, time).play();
            const GameLog snapshot = GameLog::snapshotOf(match);
            const Match resumed = snapshot.play();
            QVERIFY(snapshot.inputs.empty());
            QVERIFY(resumed.game().position() == match.game().position());
            QCOMPARE(resumed.time(), time);
            QCOMPARE(resumed.game().level(), match.game().level());
        }
    }

    void aSeatReplaysAloneFromPlacementsAndItsGarbage()
    {
        Setup setup = setupOf("practice");
        setup.start = positionOf({"XXX..XXXXX"}, "TOIS");
        const Piece square{PieceType::O, Orientation::North, 3, 0};
        const Piece bar{PieceType::I, Orientation::North, 7, 0};
        const GameLog log{setup,
                          {{10, 0, Garbage::Attack{2, 9}},
                           {20, 0, Placement{square.moved(0, 5)}}, // in the air
                           {30, 0, Placement{square}},             // through hold
                           {40, 0, Placement{bar}}},
                          50};
        const Game game = log.play().game();
        QCOMPARE(game.board(), boardOf({"...OO.IIII", "XXXXXXXXX.", "XXXXXXXXX."}));
        QCOMPARE(game.position().hold, PieceType::T);
        QVERIFY(game.tally().pieces == 2 && game.tally().lines == 1 && game.tally().keys == 0);
    }

    void seatsThatDoNotTradeGarbageGetOnlyWhatIsLogged()
    {
        Setup setup = setupOf("two-player");
        setup.start = positionOf({"X.........", "XXXX..XXXX", "XXXX..XXXX"}, "O");
        GameLog log{setup, {{10, 0, KeyChange{Button::HardDrop}}}, 20};
        QCOMPARE(log.play().game(1).position().garbage.waitingRows(), 1);
        log.setup.tradesGarbage = false;
        QCOMPARE(log.play().game(1).position().garbage.waitingRows(), 0);
    }
};

QUADWELL_SUITE(LogTest)
#include "log_test.moc"
