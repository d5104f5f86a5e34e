#include "engine/modes/match_story.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class MatchStoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsUpAllRoundsWithoutTheBreaks()
    {
        Setup setup = setupOf("two-player");
        setup.roundsToWin = 2;
        setup.start = positionOf(std::vector<std::string>(5, "XXXXXXXXX."), "I");
        GameLog log{setup};
        Match match(setup);
        Events events;
        const auto input = [&](const Input &next) {
            log.inputs.push_back(next);
            match.apply(next, events);
        };
        input({6000, 0, Placement{{PieceType::I, Orientation::East, 9, 2}}});
        QCOMPARE(figureOf(Figure::GarbageCleared, match.game()), 4);
        QCOMPARE(figureOf(Figure::AttackRate, match.game()), 400);
        Millis played = 0;
        int pieces = 0;
        for (Millis time = 6000; !match.over(); time += 100) {
            const int won = match.wins(0);
            for (const bool down : {true, false}) {
                if (!match.over())
                    input({time, 1, KeyChange{Button::HardDrop, down}});
            }
            played += match.wins(0) > won ? match.game(1).time() : 0;
            pieces += match.wins(0) > won ? match.game(1).tally().pieces : 0;
        }
        log.endTime = match.time();

        const MatchStory story = MatchStory::of(log);
        QCOMPARE(story.rounds.size(), 2U);
        QCOMPARE(story.rounds[1].winner, 0);
        QCOMPARE(story.length(), played);
        QCOMPARE_LE(played, log.endTime - kCountdown);
        QCOMPARE(story.totals[0].garbageCleared, 4);
        QCOMPARE(story.totals[1].pieces, pieces);
        QCOMPARE(story.attackPerMinute(0), 4 * 60'000.0 / double(played));
        QCOMPARE(story.piecesPerSecond(1), 1000.0 * pieces / double(played));
        const MatchStory::Moment quad = story.rounds[0].moments[0].front();
        QVERIFY(quad.time == 6000 && quad.attack == 4 && quad.height == 1 && quad.garbage == 1);
        QCOMPARE(story.rounds[0].moments[1].front().garbage, 5 + 4);
    }

    void aMatchGivenUpInTheCountdownHasNoRounds()
    {
        GameLog log{setupOf("versus"), {{-1000, 0, KeyChange{Button::Resign}}}, -1000};
        log.setup.startTime = -kCountdown;
        const MatchStory story = MatchStory::of(log);
        QVERIFY(story.rounds.empty());
        QCOMPARE(story.attackPerMinute(0), 0);
    }
};

QUADWELL_SUITE(MatchStoryTest)
#include "match_story_test.moc"
