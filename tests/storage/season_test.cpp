#include "engine/storage/game_settings.h"
#include "engine/storage/player_settings.h"
#include "engine/storage/season.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

class SeasonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFirstWinLeadsToTheNextRung()
    {
        Season season;
        for (int rung = 1; rung <= kRungs; ++rung) {
            QCOMPARE(season.suggested(), rung);
            season.add({}, rung, true);
        }
        QCOMPARE(season.beaten(), kRungs);
        QCOMPARE(season.suggested(), kRungs);
    }

    void anExpertNeedNotClimbAndABeginnerCannotSink()
    {
        Season expert;
        expert.add({}, 7, true);
        QCOMPARE(expert.suggested(), 8);
        Season beginner;
        beginner.add({}, kRungs, false);
        QCOMPARE(beginner.rating(), Season::kFirstRating);
        for (int i = 0; i < 30; ++i)
            beginner.add({}, 1, false);
        QCOMPARE(beginner.rating(), Season::kLowestRating);
    }

    void theRatingFindsAPlayersStrength()
    {
        Random luck{5};
        for (const int strength : {600, 1300, 2200}) {
            Season season;
            int sum = 0;
            for (int match = 0; match < 60; ++match) {
                const int rung = season.suggested();
                season.add({}, rung, luck.below(1000) < 1000 * Season::chanceOf(strength, rung));
                sum += match >= 20 ? season.rating() : 0;
            }
            QCOMPARE_LT(std::abs(sum / 40 - strength), 125);
        }
    }

    void onlyLadderMatchesCountInTheOrderPlayed()
    {
        QList<ScoreRow> rows;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (const Occupant &bot : {occupantOf(2), Occupant::bot(5), occupantOf(1)}) {
            rows << rowOf(0);
            rows.back().computer = bot;
            rows.back().won = bot.rung != 2;
            rows.back().date = now.addDays(-rows.size());
        }
        const Season season = Season::of(rows);
        QCOMPARE(season.steps.size(), 2U);
        QCOMPARE(season.stepOf(rows[2].id).value().change, 160);
        QCOMPARE(season.stepOf(rows[0].id).value().change, -112);
        QCOMPARE(season.against(2).losses, 1);
    }

    void rowsReplaysAndSettingsKeepTheOpponent()
    {
        const Home home;
        Preferences preferences(home.root.filePath("settings.ini"));
        QVERIFY(chosenOpponent(preferences) == occupantOf(1));
        std::vector opponents{Occupant::bot(3), Occupant::bot(5, kSlowestBot), Occupant::program()};
        for (int rung = 1; rung <= kRungs; ++rung)
            opponents.push_back(occupantOf(rung));
        for (const Occupant &opponent : opponents) {
            chooseOpponent(preferences, opponent);
            QVERIFY(chosenOpponent(preferences) == opponent);
            GameLog log{setupOf("versus")};
            log.setup.seats[1].occupant = opponent;
            const Replay replay = Replay::of(log, log.play());
            const ScoreRow row = ScoreRow::of(replay, log.play());
            QVERIFY(ScoreRow::parse(row.key(), row.value()) == row);
            QVERIFY(decodeReplay(*encodeReplay(replay))->log.setup.opponent() == opponent);
        }
        QVERIFY(chosenBot(preferences).botSpeed == kSlowestBot);
    }

    void onlyTheOfferedRoundsAreStandard()
    {
        GameLog log{setupOf("versus")};
        log.setup.roundsToWin = 5;
        QVERIFY(isStandard(log));
        log.setup.roundsToWin = 6;
        QVERIFY(!isStandard(log));
    }
};

QUADWELL_SUITE(SeasonTest)
#include "season_test.moc"
