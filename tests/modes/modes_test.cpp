#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <bit>

using namespace quadwell;
using namespace quadwell::test;

namespace {

constexpr Millis kHour = 3'600'000;

Game tidyGame(const char *mode, Millis until = kHour)
{
    return playTidily(setupOf(mode), until).play().game();
}

Game idleGame(const Setup &setup, Millis until = kHour)
{
    return GameLog{.setup = setup, .endTime = until}.play().game();
}

Rules rulesOf(const char *mode, std::string_view difficulty)
{
    const auto found = std::ranges::find(builtInDifficulties(), difficulty, &Difficulty::key);
    return Setup::of(*findMode(mode), *found).rules;
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyModeIsValidAndFoundByItsId()
    {
        QStringList ids;
        for (const Mode &mode : allModes()) {
            ids << QString::fromUtf8(mode.id);
            QCOMPARE(findMode(ids.last().toUpper().toStdString()), &mode);
            for (const Difficulty &difficulty : builtInDifficulties())
                QVERIFY(Setup::of(mode, difficulty).rules.valid());
        }
        QCOMPARE(ids.join(' '),
                 "marathon endless time-attack sprint-20 sprint sprint-100 dig-10 dig "
                 "dig-100 zen basic classic versus "
                 "two-player practice");
        QVERIFY(!findMode("marathons"));
    }

    void lengthsShareACardInTheirGroup()
    {
        const auto ids = [](const std::vector<const Mode *> &modes) {
            QStringList words;
            for (const Mode *mode : modes)
                words << QString::fromUtf8(mode->id) + ':' + QString::number(mode->length());
            return words.join(' ');
        };
        QCOMPARE(ids(modesIn(ModeGroup::Solo)),
                 "marathon:150 endless:0 time-attack:0 sprint:40 dig:18 zen:0");
        QCOMPARE(ids(modesIn(ModeGroup::Retro)), "basic:0 classic:0");
        QCOMPARE(ids(modesIn(ModeGroup::Together)), "versus:0 two-player:0");
        QCOMPARE(ids(modesIn(ModeGroup::Practice)), "practice:0");
        QCOMPARE(ids(lengthsOf(*findMode("sprint"))), "sprint-20:20 sprint:40 sprint-100:100");
        QCOMPARE(ids(lengthsOf(*findMode("dig-100"))), "dig-10:10 dig:18 dig-100:100");
        QCOMPARE(ids(lengthsOf(*findMode("zen"))), "zen:0");
    }

    void gentleComesFirstAndFallsAtHalfSpeed()
    {
        QCOMPARE(builtInDifficulties().front().key, "gentle");
        const Rules gentle = rulesOf("marathon", "gentle");
        QCOMPARE(gentle.microsecondsPerRow(1), 2'000'000);
        QCOMPARE(gentle.microsecondsPerRow(15), 1'586'000);
        QCOMPARE(gentle.lockDelay, 2000);
    }

    void anIdleGameIsLostAndNotRanked()
    {
        for (const char *id : {"marathon", "endless", "sprint", "dig", "basic", "classic"}) {
            const Game game = idleGame(setupOf(id));
            QVERIFY2(game.status() == Status::Lost && !setupOf(id).ranks(game), id);
            QCOMPARE_LT(game.time(), kHour);
        }
    }

    void marathonEndsAt150Lines()
    {
        const Game game = tidyGame("marathon");
        QVERIFY(game.status() == Status::Finished && setupOf("marathon").ranks(game));
        QCOMPARE_GE(game.tally().lines, 150);
        QCOMPARE_LT(game.tally().lines, 154);
        QCOMPARE(game.level(), 16);
    }

    void endlessRisesWithLinesOrMinutes()
    {
        QCOMPARE(idleGame(setupOf("endless"), 59'999).level(), 1);
        QCOMPARE(idleGame(setupOf("endless"), 60'000).level(), 2);
        QCOMPARE(rulesOf("endless", "hard").levelAt(35, 130'000), 9);
        QCOMPARE(rulesOf("endless", "hard").levelAt(15, 130'000), 8);
        const Game game = tidyGame("endless", 130'000);
        QCOMPARE_GT(game.tally().lines, 160);
    }

    void timeAttackEndsAtExactlyTwoMinutes()
    {
        QCOMPARE(figureOf(Figure::TimeLeft, tidyGame("time-attack", 119'999)), 1);
        const Game game = tidyGame("time-attack");
        QVERIFY(game.status() == Status::Finished);
        QCOMPARE(game.time(), 120'000);
    }

    void sprintRanksOnlyAFinishAndKeepsItsSpeed()
    {
        const Game game = tidyGame("sprint");
        QVERIFY(setupOf("sprint").ranks(game));
        QCOMPARE(game.tally().lines / 4, 10);
        QCOMPARE(game.time(), 300 * game.tally().pieces);
        QCOMPARE(figureOf(Figure::LinesLeft, game), 0);
        QCOMPARE(figureOf(Figure::Pace, game), 333);
        QVERIFY(!setupOf("sprint").ranks(tidyGame("sprint", 10'000)));
        QCOMPARE(rulesOf("sprint", "easy").microsecondsPerRow(4), 1'000'000);
        QCOMPARE(rulesOf("sprint", "hard").microsecondsPerRow(9), 262'004);
    }

    void digFeedsEighteenRowsTenAtATime()
    {
        const GameLog log = playTidily(setupOf("dig"), kHour);
        Playback playback(log);
        const Game &game = playback.match().game();
        for (Events events; playback.step(events) && !game.over(); events.clear()) {
            const auto left = static_cast<int>(figureOf(Figure::DigRowsLeft, game));
            const auto isGarbage = [&](int y) {
                return game.board().at({0, y}) == Tile::Garbage
                       || game.board().at({1, y}) == Tile::Garbage;
            };
            int y = 0;
            for (; isGarbage(y); ++y) {
                QCOMPARE(std::popcount(game.board().row(y)), 9);
                QVERIFY(y == 0 || game.board().row(y) != game.board().row(y - 1));
            }
            QCOMPARE(y, std::min(left, 10));
        }
        QVERIFY(game.status() == Status::Finished && setupOf("dig").ranks(game));
        QCOMPARE(game.tally().digRowsCleared, 18);
    }

    void zenNeverEndsOrSpeedsUp()
    {
        const Game game = idleGame(setupOf("zen"));
        QVERIFY(game.status() == Status::Playing && !setupOf("zen").ranks(game));
        QCOMPARE_GT(game.tally().pieces, 200);
        QCOMPARE(game.rules().microsecondsPerRow(30), 1'000'000);
    }

    void basicScoresAPointALine()
    {
        const Game game = tidyGame("basic", 30'000);
        QCOMPARE_GT(game.tally().lines, 20);
        QCOMPARE(game.tally().score, game.tally().lines);
        const Rules &rules = game.rules();
        QCOMPARE(rules.microsecondsPerRow(rules.levelAt(9, 0)), 500'000);
        QCOMPARE(rules.microsecondsPerRow(rules.levelAt(20, 0)), 405'000);
        QCOMPARE_GT(rules.microsecondsPerRow(100'000), 0);
        QCOMPARE(game.previews().size(), 1U);
        QVERIFY(!rules.hold && !rules.ghost && !rules.turning.kicks);
        QVERIFY(rules.randomizer == Randomizer::Uniform);
    }

    void classicIsPlayedToItsEnd()
    {
        const Game game = tidyGame("classic");
        QVERIFY(game.status() == Status::Lost && setupOf("classic").ranks(game));
        QCOMPARE_GT(game.tally().lines, 10);
    }

    void difficulties()
    {
        const Rules easy = rulesOf("marathon", "easy");
        QCOMPARE(easy.microsecondsPerRow(12), 355'197);
        QCOMPARE(easy.lockDelay, 1000);
        QVERIFY(rulesOf("marathon", "normal") == findMode("marathon")->rules);
        QCOMPARE(rulesOf("marathon", "hard").levelAt(10, 0), 7);
        const Rules expert = rulesOf("marathon", "expert");
        QVERIFY(expert.startLevel == 10 && expert.previews == 1 && !expert.ghost && expert.hold);
        for (const char *fixed : {"basic", "classic"})
            QVERIFY(rulesOf(fixed, "expert") == findMode(fixed)->rules);
    }

    void aCustomDifficultySetsEveryValue()
    {
        const Difficulty own{"custom-1", "Mine", 3,     7,     250,
                             2,          false,  false, false, Randomizer::Classic};
        const Setup setup = Setup::of(*findMode("marathon"), own);
        QCOMPARE(setup.difficultyKey, "custom-1");
        QVERIFY(setup.rules
                == (Rules{.turning = {.kicks = false},
                          .randomizer = Randomizer::Classic,
                          .startLevel = 3,
                          .speedCap = 7,
                          .lockDelay = 250,
                          .previews = 2,
                          .hold = false,
                          .ghost = false,
                          .goal = {.lines = 150}}));
    }
};

QUADWELL_SUITE(ModesTest)
#include "modes_test.moc"
