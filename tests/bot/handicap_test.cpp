#include "tests/support/bot_games.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

/// One round on the clock between two bot levels, each at its own pace.
std::optional<int> winnerOf(const Setup &setup, std::array<int, 2> levels)
{
    constexpr int keysPerPiece = 3;
    Match match(setup);
    Events events;
    Random luck{setup.seed};
    std::array<Millis, 2> due{};
    while (match.time() < 600'000) {
        const std::uint8_t seat = due[1] < due[0] ? 1 : 0;
        match.advanceTo(due[seat], events);
        if (match.over() || match.betweenRounds())
            break;
        const BotLevel &level = botLevel(levels[seat]);
        const View view = View::of(match.game(seat));
        const auto moves = reachableMoves(view, Reach::of(match.game(seat), level.pace));
        if (const auto move = chooseMove(level, view, Aim::Versus, moves, {luck.next()}))
            match.apply({due[seat], seat, Placement{move->piece, move->spin}}, events);
        due[seat] += level.pace.reaction + keysPerPiece * level.pace.keyInterval;
        events.clear();
    }
    return match.winner();
}

constexpr int kGames = 10;

int winsOfTheWeaker(std::array<int, 2> levels, Handicap::Step step)
{
    int wins = 0;
    for (int seed = 0; seed < kGames; ++seed) {
        Setup setup = setupOf("two-player", seed);
        setup.seats[0].handicap = Handicap::of(step);
        wins += int(winnerOf(setup, levels) == 0);
    }
    return wins;
}

} // namespace

class HandicapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLargestStepReversesAClearMismatch()
    {
        for (const std::array levels : {std::array{1, 2}, std::array{2, 3}}) {
            QCOMPARE_LE(winsOfTheWeaker(levels, Handicap::Step::None), 1);
            QCOMPARE_GE(winsOfTheWeaker(levels, Handicap::Step::Large), 7);
        }
    }

    void onlyItsSeatIsHelped()
    {
        Setup setup = setupOf("two-player");
        setup.seats[1].handicap = Handicap::of(Handicap::Step::Large);
        const Match match(setup);
        QVERIFY(match.game(0).rules() == setup.rules);
        const Rules &helped = match.game(1).rules();
        QCOMPARE(helped.microsecondsPerRow(1), 3'000'000);
        QCOMPARE(helped.lockDelay, 1500);
        QCOMPARE(helped.attack.rowsFor({.lines = 1}), 3);
    }

    void partsOfARowAddUp()
    {
        Setup setup = setupOf("two-player");
        std::vector<std::string> rows(9, "XXXXXXXXX.");
        setup.start = positionOf(rows, "II");
        setup.seats[1].handicap = {.garbagePercent = 35};
        Match match(setup);
        Events events;
        const Piece upright{
            .type = PieceType::I, .orientation = Orientation::East, .x = 9, .y = 15};
        for (const int waiting : {1, 3}) { // 35% of 4 rows, then of 9
            match.apply({0, 0, Placement{match.game().board().dropped(upright)}}, events);
            QCOMPARE(match.game(1).position().garbage.waitingRows(), waiting);
        }
    }
};

QUADWELL_SUITE(HandicapTest)
#include "handicap_test.moc"
