#include "engine/storage/game_settings.h"
#include "engine/storage/standard_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

const RuleSet &league()
{
    return *findRuleSet("league");
}

} // namespace

class LeagueTablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theChoiceHoldsForAFamilyThatOffersIt()
    {
        const Home home;
        Copy copy(home);
        Preferences &preferences = copy.storage.preferences();
        for (const char *id : {"sprint", "marathon"})
            chooseRuleSet(preferences, *findMode(id), league());
        const auto turningOf = [&](const GameRequest &request) {
            return request.setup(preferences).rules.turning.rotation;
        };
        QCOMPARE(turningOf({.modeId = "sprint-20"}), Rotation::SrsPlus);
        QCOMPARE(turningOf({.modeId = "marathon"}), Rotation::Srs);
        QCOMPARE(turningOf({.modeId = "versus"}), Rotation::Srs);
        QCOMPARE(turningOf({.modeId = "versus", .ruleSet = &league()}), Rotation::SrsPlus);
    }

    void aSprintHasATableOfItsOwn()
    {
        ScoreBook book;
        for (const RuleSet &rules : allRuleSets()) {
            const GameLog log =
                playAtHumanPace(Setup::of(*findMode("sprint-20"), {}, 1, rules), 3000);
            ScoreRow row = ScoreRow::of(Replay::of(log, log.play()), log.play());
            row.ranked = true;
            QVERIFY(ScoreRow::parse(row.key(), row.value()) == row);
            book.put({row});
        }
        QCOMPARE(book.table({"sprint-20", "normal"}).size(), 1);
        QCOMPARE(book.table({"sprint-20", "normal", "league"}).size(), 1);
    }

    void itsReplaysVerifyAndAreStandardWhereItIsOffered()
    {
        for (const char *id : {"sprint", "two-player", "marathon"}) {
            const GameLog log = mashKeys(Setup::of(*findMode(id), {}, 3, league()), 3, 20'000);
            const Result<Replay> read = decodeReplay(*encodeReplay(Replay::of(log, log.play())));
            QVERIFY(read->log == log && read->verify());
            QCOMPARE(isStandard(log), findMode(id)->offersRuleSets);
        }
    }
};

QUADWELL_SUITE(LeagueTablesTest)
#include "league_tables_test.moc"
