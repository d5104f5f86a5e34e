#include "engine/modes/match_story.h"
#include "tests/support/fixtures.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::test;

namespace {

Replay recordMultiRoundMatch()
{
    const GameLog log = mashKeys(setupOf("two-player"), 1, 3'600'000);
    Replay replay = Replay::of(log, log.play());
    replay.owner = kFirstPlayer;
    return replay;
}

/// Writes a version 2 file with the row that release 2 stored for `replay`.
void writeVersion2Scores(const Home &home, const Replay &replay)
{
    const Match match = replay.log.play();
    ScoreRow row = ScoreRow::of(replay, match);
    row.pieces = match.game().tally().pieces;
    row.time = match.time();
    row.lastRoundOnly = true;
    writeAll(home.folders.scoresFile(),
             QString("[General]\nversion=2\n[games]\n%1=%2\n[zzz]\nendOfFile=true\n")
                 .arg(row.id.toString(QUuid::WithoutBraces), row.value())
                 .toUtf8());
}

} // namespace

class MatchTotalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRowCoversAllRoundsWithoutTheBreaks()
    {
        const Replay replay = recordMultiRoundMatch();
        const Match match = replay.log.play();
        const MatchStory story = MatchStory::of(replay.log);
        QVERIFY(story.rounds.size() >= 3);
        const ScoreRow row = ScoreRow::of(replay, match);
        QCOMPARE(row.piecesPerSecond().value(), story.piecesPerSecond(0));
        QCOMPARE(row.pieces, story.totals[0].pieces);
        QCOMPARE(row.time,
                 match.time() - (std::ssize(story.rounds) - 1) * (Match::kRoundBreak + kCountdown));
        QVERIFY(row.score > match.game().tally().score);
        QCOMPARE(ScoreRow::parse(row.key(), row.value()), row);
    }

    void aVersion2RowIsRecomputedFromItsReplay()
    {
        const Home home;
        const Replay replay = recordMultiRoundMatch();
        writeVersion2Scores(home, replay);
        QCOMPARE(ReplayLibrary(home.folders.replays()).save(replay), "");
        const ScoreRow expected = ScoreRow::of(replay, replay.log.play());
        QCOMPARE(Copy(home).book().find(replay.id), expected);
        QCOMPARE(readAll(home.folders.scoresFile()).count(expected.value().toUtf8()), 1);
    }

    void aVersion2RowWithoutAReplayHasNoRate()
    {
        const Home home;
        const Replay replay = recordMultiRoundMatch();
        writeVersion2Scores(home, replay);
        Copy(home).storage.leaderboard().setFavorite(replay.id, true);
        const ScoreRow row = Copy(home).book().find(replay.id).value();
        QCOMPARE(row.favorite, true);
        QCOMPARE(row.piecesPerSecond(), std::nullopt);
    }
};

QUADWELL_SUITE(MatchTotalsTest)
#include "match_totals_test.moc"
