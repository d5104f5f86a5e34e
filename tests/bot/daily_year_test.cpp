#include "engine/modes/daily.h"
#include "tests/support/bot_games.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;
using namespace std::chrono;

namespace {

/// Plays with real keys on the clock, at a casual player's pace where gravity allows it.
Match play(const Setup &setup, const BotLevel &level)
{
    constexpr Pace pace{.reaction = 900, .keyInterval = 150};
    const Aim aim = setup.rules.goal.quads > 0 ? Aim::Score : aimOf(setup);
    GameLog log{setup};
    Match match(setup);
    Events events;
    for (match.advanceTo(0, events); !match.over() && match.time() < 300'000; events.clear()) {
        const View view = View::of(match.game());
        const Reach reach = Reach::of(match.game(), pace);
        const auto move = chooseMove(level, view, aim, reachableMoves(view, reach), {});
        tapKeys(findKeyPath(view, move.value(), reach), reach, match, log, events);
    }
    return match;
}

} // namespace

class DailyYearTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBotCompletesEveryDay()
    {
        for (sys_days date = 2027y / 1 / 1; date < sys_days(2028y / 1 / 1); date += days(1)) {
            const Daily daily = Daily::on(date);
            Match match = play(daily.setup(), {.depth = 1});
            // One way through is proof, so effort is saved for the days that need it.
            if (match.status() != Status::Finished)
                match = play(daily.setup(), {.depth = 4, .width = 10});
            QVERIFY2(match.status() == Status::Finished && match.setup().ranks(match.game()),
                     daily.key().c_str());
        }
    }
};

QUADWELL_SUITE(DailyYearTest)
#include "daily_year_test.moc"
