#include "engine/training/hint_progress.h"
#include "engine/training/lessons.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

Game startHintGame(const Setup &setup)
{
    Game game(setup.rules, {.dropGuard = false}, setup.start.value());
    Events events;
    game.advanceTo(0, events);
    return game;
}

Events pressHintKeys(Game &game, const std::vector<FinesseKey> &keys)
{
    Events events;
    for (const FinesseKey key : keys) {
        for (int i = 0; i < (key.toWall ? kRows : 1); ++i)
            game.tap(key.button, events);
    }
    return events;
}

/// Calls `check(game, step)` for each step of each lesson, with the step's piece at its spawn.
template <class Check>
void forEachLessonStep(Check check)
{
    for (const Lesson &lesson : lessons()) {
        for (const auto &[text, exercise] : lesson.positions) {
            Game game = startHintGame(exercise.setup());
            for (const Exercise::Step &step : exercise.solve()) {
                check(game, step);
                pressHintKeys(game, step.keys);
            }
        }
    }
}

} // namespace

class HintProgressTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followingHintRemovesOneKeyAtATime()
    {
        forEachLessonStep([](Game game, const Exercise::Step &step) {
            for (auto key = step.keys.begin(); key != step.keys.end(); ++key) {
                QCOMPARE(step.findKeys(game), std::vector(key, step.keys.end()));
                pressHintKeys(game, {*key});
            }
        });
    }

    void hintReachesTargetAfterOtherKeys()
    {
        using enum Button;
        Random random{26};
        int hintCount = 0;
        forEachLessonStep([&](const Game &spawned, const Exercise::Step &step) {
            Game game = spawned;
            for (int keyCount = 1; keyCount <= 8; ++keyCount) {
                const Button button =
                    std::array{Left, Right, Clockwise, Anticlockwise, SoftDrop}[random.below(5)];
                pressHintKeys(game, {{button, button == SoftDrop && keyCount > 5}});
                const std::vector<FinesseKey> keys = step.findKeys(game);
                QVERIFY(!keys.empty() || keyCount > 5);
                if (keys.empty())
                    continue;
                ++hintCount;
                Game result = game;
                const Events events = pressHintKeys(result, keys);
                QCOMPARE(result.board(), step.after.board);
                if (step.lock.clear.spin != Spin::None)
                    QCOMPARE(firstOf<Event::Locked>(events)->clear.spin, step.lock.clear.spin);
            }
        });
        QVERIFY(hintCount > 200);
    }

    void reachabilityFollowsHoldAndSoftDrop()
    {
        const Game spawned = startHintGame(
            practiceSetup(positionOf(std::vector<std::string>(5, "XXXX..XXXX"), "OI")));
        const Piece square{PieceType::O, Orientation::North, 0, 5};
        const Piece bar{PieceType::I, Orientation::North, 1, 5};
        QCOMPARE(checkReachability(spawned, square), Reachability::Direct);
        QCOMPARE(checkReachability(spawned, bar), Reachability::AfterHold);

        Game held = spawned;
        pressHintKeys(held, {{Button::Hold}});
        QCOMPARE(checkReachability(held, square), Reachability::Unreachable);
        QCOMPARE(checkReachability(held, bar), Reachability::Direct);

        Game lowered = spawned;
        pressHintKeys(lowered, {{Button::SoftDrop, true}});
        QCOMPARE(checkReachability(lowered, square), Reachability::Unreachable);
    }
};

QUADWELL_SUITE(HintProgressTest)
#include "hint_progress_test.moc"
