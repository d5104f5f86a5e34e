#include "engine/bot/clock_duel.h"
#include "engine/bot/mistakes.h"
#include "engine/modes/ladder.h"
#include "engine/modes/match_story.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <set>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr Millis kMinute = 60'000;

Setup matchOf(const Occupant &first, const Occupant &second, int seed = 1,
              const RuleSet &rules = {})
{
    Setup setup = Setup::of(*findMode("versus"), {}, seed, rules);
    setup.seats = {{first}, {second}};
    return setup;
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMatchOnTheClockIsALogThatRepeats()
    {
        Setup setup = matchOf(occupantOf(3), occupantOf(1), 4);
        setup.roundsToWin = 2;
        const GameLog log = playOnTheClock(setup, 20 * kMinute);
        const Match end = log.play();
        QVERIFY(end.over());
        QCOMPARE(end.wins(0), 2);
        QVERIFY(log == playOnTheClock(setup, 20 * kMinute));
    }

    void aBotKeepsItsSpeedWhateverItsSkillAndTheGravity()
    {
        for (const auto &[level, speed, gravity] :
             {std::array{1, 300, 1}, {3, 50, 1}, {4, 150, 1}, {2, 50, 5}}) {
            Setup setup = matchOf(Occupant::bot(level, speed), Occupant::bot(1, kSlowestBot));
            setup.rules.startLevel = gravity;
            setup.tradesGarbage = false;
            const MatchStory story = MatchStory::of(playOnTheClock(setup, 4'000'000 / speed));
            QCOMPARE_LT(std::abs(100 * story.piecesPerSecond(0) - speed), 0.06 * speed);
            QCOMPARE(speedOf(paceOf(speed)), speed);
        }
    }

    void theWeakestAreSlowAndHarmlessAndStayAlive()
    {
        for (const RuleSet &rules : allRuleSets()) {
            int attack = 0;
            constexpr int seeds = 6;
            for (int seed = 0; seed < seeds; ++seed) {
                const Setup setup = matchOf(occupantOf(1), Occupant::bot(1), seed, rules);
                const MatchStory story = MatchStory::of(playOnTheClock(setup, 2 * kMinute));
                QCOMPARE(story.length(), 2 * kMinute);
                QCOMPARE_LT(story.piecesPerSecond(0), 0.33);
                attack += story.totals[0].attack + story.totals[1].attack;
            }
            QCOMPARE_LT(attack, 2 * 2 * 2 * seeds); // two rows a minute
        }
    }

    void garbageRattlesAndAPileSobers()
    {
        View view;
        QCOMPARE(mistakesPer1000(50, view), 50);
        view.waitingGarbage = 4;
        QCOMPARE(mistakesPer1000(50, view), 100);
        view.board.set({0, 8}, Tile::L);
        QCOMPARE(mistakesPer1000(50, view), 0);
    }

    void aMistakeIsAColumnOffOrTurnedTheWrongWay()
    {
        const View view = View::of({}, positionOf({}, "L"));
        const std::vector<Move> moves = reachableMoves(view, {});
        const Move meant{view.board.dropped({PieceType::L, Orientation::East, 4, 10})};
        std::set<std::pair<int, Orientation>> made;
        Random luck{1};
        for (int i = 0; i < 30; ++i) {
            const Piece piece = mistakeFor(meant, view, moves, luck).piece;
            made.emplace(piece.x, piece.orientation);
        }
        using enum Orientation;
        QVERIFY(made == (decltype(made){{3, East}, {5, East}, {4, West}}));
    }

    void eachStyleLeadsInItsOwnFigure()
    {
        const auto playedBy = [](const char *rival) {
            Setup setup = matchOf(occupantOf(rungOf(rival)), Occupant::bot(1));
            setup.tradesGarbage = false;
            const int speed = speedOf(botLevelOf(setup.seats[0].occupant).pace);
            return MatchStory::of(playOnTheClock(setup, 8'000'000 / speed)).totals[0]; // 80 pieces
        };
        const auto quads = playedBy("mason");
        const auto combos = playedBy("fizz");
        const auto spins = playedBy("vesper");
        QCOMPARE_GE(quads.quads, 6); // of the 8 that 80 pieces can make
        QCOMPARE_GE(combos.comboAttack, 30);
        QCOMPARE_GE(spins.tSpins, 8); // of 11 or 12 T pieces
        QCOMPARE_GT(quads.quads, 5 * std::max(combos.quads, spins.quads));
        QCOMPARE_GT(combos.comboAttack, 5 * std::max(quads.comboAttack, spins.comboAttack));
        QCOMPARE_GT(spins.tSpins, 5 * std::max(quads.tSpins, combos.tSpins));
    }

    void aDiggerClearsGarbageSoonerThanAQuadBuilder()
    {
        const auto dugBy = [](const char *rival) {
            int rows = 0;
            for (int seed = 0; seed < 3; ++seed) {
                Setup setup = matchOf(occupantOf(rungOf(rival)), Occupant::person(), seed);
                setup.start = Position::fresh(Randomizer::Bag, seed);
                for (const int hole : {1, 7, 3, 9, 0, 5, 8, 2, 6, 4})
                    setup.start->board.pushGarbage(hole);
                const int speed = speedOf(botLevelOf(setup.seats[0].occupant).pace);
                rows +=
                    playOnTheClock(setup, 2'000'000 / speed).play().game().tally().garbageCleared;
            }
            return rows;
        };
        QCOMPARE_GE(3 * dugBy("burrow"), 4 * dugBy("mason"));
    }

    void higherRungsAreFasterAndWin()
    {
        const auto speedOn = [](int rung) { return speedOf(botLevelOf(occupantOf(rung)).pace); };
        for (int rung = 2; rung <= kRungs; ++rung)
            QCOMPARE_GT(speedOn(rung), speedOn(rung - 1));
        for (const auto &[high, low] : {std::pair(3, 1), {6, 3}, {10, 6}}) {
            const Setup setup = matchOf(occupantOf(high), occupantOf(low));
            QVERIFY(playOnTheClock(setup, 20 * kMinute).play().winner() == 0);
        }
    }
};

QUADWELL_SUITE(RivalsTest)
#include "rivals_test.moc"
