#include "engine/formats/replay.h"
#include "engine/modes/match_story.h"
#include "tests/network/pair.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::network;
using namespace quadwell::test;
using State = GameModel::State;
using Style = OtherComputer::Style;
using Ending = RemotePlayer::Ending;

namespace {

constexpr FakeNetwork::Conditions kPoorLink{.delay = 150, .jitter = 60, .splits = true};

bool verifies(const GameModel &model)
{
    const Result<QByteArray> file = encodeReplay(Replay::of(model.log(), model.match()));
    return file && decodeReplay(*file)->verify();
}

bool isGarbage(const Input &input)
{
    return input.key() == nullptr;
}

} // namespace

class NetworkMatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// QUADWELL_NETWORK_MATCHES=1000 is the full run. Pieces come from fresh keys; the link, the
    /// players and the terms come from the seed.
    void bothAgreeOverAPoorLink()
    {
        const int matches = std::max(40, qEnvironmentVariableIntValue("QUADWELL_NETWORK_MATCHES"));
        int attacks = 0;
        int photoFinishes = 0;
        int rounds = 0;
        for (int seed = 0; seed < matches; ++seed) {
            Random random{std::uint64_t(seed)};
            Pair pair(seed, kPoorLink);
            const bool twins = seed % 4 == 0;
            QVERIFY(pair.meet({std::string(allRuleSets()[random.below(2)].id), 1 + random.below(2),
                               twins ? 0 : random.below(7) - 3}));
            for (OtherComputer *each : {&pair.host, &pair.guest}) {
                each->style = twins ? Style::Dropping : Style::Playing;
                each->timePerPiece = twins ? 100 : 60 + random.below(100);
                each->luck = {random.next()};
            }
            QVERIFY(pair.begin());
            while (!(pair.host.ended() && pair.guest.ended()) && pair.now < 900'000) {
                pair.tick(1 + random.below(40));
                if (random.below(1500) == 0)
                    pair.network.cut(random.below(4000), FakeNetwork::Cut(random.below(3)));
                if (pair.host.model.match().game().time() > 8000) // enough of this round
                    (random.below(2) == 0 ? pair.host : pair.guest).style = Style::Dropping;
            }
            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2(pair.host.other->ending() == Ending::Played && pair.agree(), which);
            QVERIFY2(pair.host.model.match().status() != pair.guest.model.match().status(), which);
            QVERIFY2(verifies(pair.host.model) && verifies(pair.guest.model), which);
            attacks += int(std::ranges::count_if(pair.host.model.log().inputs, isGarbage));
            rounds += int(MatchStory::of(pair.host.model.log()).rounds.size());
            photoFinishes += int(endedNeckAndNeck(pair, twins));
        }
        qInfo("%d matches, %d rounds, %d attacks, %d matches that ended a piece apart or less",
              matches, rounds, attacks, photoFinishes);
        QVERIFY(attacks > matches && photoFinishes > matches / 8);
    }

    void toppingOutInTheSameMillisecondIsADrawOnBoth()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
        QVERIFY(pair.runUntil([&] { return pair.host.model.match().betweenRounds(); }, 600'000));
        QVERIFY(pair.runUntil([&] { return pair.guest.model.match().betweenRounds(); }, 1000));
        QVERIFY(!pair.host.model.match().winner() && !pair.guest.model.match().winner());
        pair.guest.style = Style::Dropping;
        QVERIFY(pair.finish() && pair.agree());
        QCOMPARE(pair.host.model.match().winner(), 0);
    }

    void aKeyActsAtOnceWhateverTheLink()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown + 500);
        const Game before = pair.guest.model.match().game();
        pair.guest.model.setButton(0, Button::HardDrop, true);
        QCOMPARE(pair.guest.model.match().game().tally().pieces, before.tally().pieces + 1);
        QCOMPARE(pair.host.model.match().game(1).tally().pieces, 0);
        pair.run(600);
        QCOMPARE(pair.host.model.match().game(1).board(), pair.guest.model.match().game().board());
    }

    void theOtherWellMovesEvenly()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown);
        int uneven = 0;
        constexpr int ticks = 1000;
        for (int i = 0; i < ticks; ++i) {
            const Millis before = pair.host.model.match().game(1).time();
            pair.tick();
            const Millis step = pair.host.model.match().game(1).time() - before;
            QVERIFY(step <= Room::kTick + 1);
            uneven += int(step < Room::kTick / 2);
        }
        QVERIFY2(uneven < ticks / 100, QByteArray::number(uneven));
    }

    void aCutPausesAndResumes_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("held up") << int(FakeNetwork::Cut::Holds);
        QTest::newRow("swallowed") << int(FakeNetwork::Cut::Swallows);
        QTest::newRow("reset") << int(FakeNetwork::Cut::Resets);
    }

    void aCutPausesAndResumes()
    {
        QFETCH(int, kind);
        Pair pair(1, kPoorLink);
        pair.host.style = pair.guest.style = Style::Playing;
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
        pair.run(kCountdown + 1000);
        pair.network.cut(Room::kLongestCut - 100, FakeNetwork::Cut(kind));
        pair.run(1500);
        QVERIFY(pair.bothAre(State::Paused));
        QVERIFY(pair.runUntil([&] { return pair.bothAre(State::Running); }));
        QVERIFY(std::abs(pair.host.model.match().time() - pair.guest.model.match().time()) < 600);
        pair.guest.style = Style::Dropping;
        QVERIFY(pair.finish() && pair.agree());
        QCOMPARE(pair.host.other->ending(), Ending::Played);
    }

    void aLongCutKeepsTheRoundsPlayed()
    {
        Pair pair(1, kPoorLink);
        pair.guest.style = Style::Dropping;
        QVERIFY(pair.meet() && pair.begin());
        QVERIFY(pair.runUntil([&] { return pair.host.model.match().wins(0) == 1; }));
        pair.run(Match::kRoundBreak + kCountdown + 1000);
        pair.network.cut(60'000, FakeNetwork::Cut::Swallows);
        QVERIFY(!pair.finish(Room::kLongestCut));
        QVERIFY(pair.finish(3000) && pair.agree());
        QCOMPARE(pair.host.other->ending(), Ending::Disconnected);
        QCOMPARE(troubleOf(pair.guest.room), Trouble::Kind::Lost);
        QCOMPARE(pair.guest.model.match().wins(1), 1);
        QVERIFY(verifies(pair.host.model));
        QCOMPARE(pair.network.openSockets(), 0);
    }

    void aPauseStopsBothButNotForEver()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown);
        QVERIFY(pair.guest.other->hold(Hold::Away));
        pair.run(500);
        QVERIFY(pair.bothAre(State::Paused));
        QCOMPARE(pair.host.other->pacing().hold(1), Hold::Away);
        pair.run(Pacing::kPauseTime - 1000);
        QVERIFY(pair.bothAre(State::Paused));
        QVERIFY(pair.runUntil([&] { return pair.bothAre(State::Running); }, 3000));
        QVERIFY(!pair.guest.other->hold(Hold::Paused));
        QVERIFY(pair.host.other->hold(Hold::Paused));
    }

    void shortPausesRunOutToo()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.begin());
        int pauses = 0;
        for (; pauses < 100 && pair.host.other->hold(Hold::Paused); ++pauses) {
            pair.run(100);
            pair.host.other->hold(Hold::None);
            pair.run(100);
        }
        QCOMPARE(pauses, Pacing::kPauseTime / Pacing::kLeastPauseCost);
        QVERIFY(pair.runUntil([&] { return pair.bothAre(State::Running); }));
    }

    void aComputerThatFreezesIsWaitedFor()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown);
        for (int i = 0; i < 100; ++i) {
            pair.now += 50;
            pair.host.poll();
        }
        QCOMPARE(pair.host.model.state(), State::Paused);
        pair.tick();
        QVERIFY(pair.runUntil([&] { return pair.bothAre(State::Running); }, 4000));
    }

    void resigningEndsItEvenInTheOthersPause()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown + 500);
        pair.host.other->hold(Hold::Paused);
        pair.run(1000);
        pair.guest.model.resign(0);
        QVERIFY(pair.finish(1000) && pair.agree());
        QCOMPARE(pair.host.other->ending(), Ending::Resigned);
        QCOMPARE(pair.host.model.match().winner(), 0);
    }

    void resigningInACutLosesOnBoth()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.network.cut(8000, FakeNetwork::Cut::Swallows);
        pair.run(1000);
        pair.guest.model.resign(0);
        QVERIFY(pair.runUntil([&] { return pair.guest.ended(); }, 4000) && pair.finish());
        QCOMPARE(pair.host.model.match().winner(), 0);
        QCOMPARE(pair.guest.model.match().winner(), 1);
    }

    void walkingOutLosesOnBoth()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown + 500);
        pair.host.other->walkOut();
        pair.host.room.close();
        QCOMPARE(pair.host.model.match().winner(), 1);
        QVERIFY(pair.finish(1000));
        QCOMPARE(pair.guest.other->ending(), Ending::Resigned);
        QCOMPARE(pair.guest.model.match().winner(), 0);
        QVERIFY(verifies(pair.host.model) && verifies(pair.guest.model));
    }

    void closingRoomResignsMatch()
    {
        Pair pair(1, kPoorLink);
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown + 500);
        pair.guest.room.close();
        QCOMPARE(pair.guest.model.match().winner(), 1);
        QVERIFY(pair.finish(1000));
        QCOMPARE(pair.host.other->ending(), Ending::Resigned);
        QCOMPARE(pair.host.model.match().winner(), 0);
    }

    /// The link is cut in the tick of the guest's top-out, after the host has received that batch.
    void winnerKeepsProvenResultAfterDisconnect()
    {
        Pair pair;
        pair.guest.style = Style::Dropping;
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
        QVERIFY(pair.runUntil(
            [&] { return pair.guest.model.match().game().status() == Status::Lost; }));
        pair.host.poll();
        pair.network.cut(60'000, FakeNetwork::Cut::Swallows);
        QVERIFY(pair.finish());
        QCOMPARE(pair.host.other->ending(), Ending::Played);
        QCOMPARE(pair.host.model.match().winner(), 0);
        QVERIFY(verifies(pair.host.model) && verifies(pair.guest.model));
        // The guest lacks the host's inputs for that millisecond.
        QCOMPARE(pair.guest.other->ending(), Ending::Disconnected);
    }

    void disconnectNeverGivesTwoWinners()
    {
        int provenCount = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Pair pair(seed, kPoorLink);
            pair.host.style = pair.guest.style = Style::Dropping;
            pair.host.timePerPiece = pair.guest.timePerPiece = 100;
            QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
            QVERIFY(pair.runUntil(
                [&] { return pair.host.model.match().game().status() == Status::Lost; }));
            pair.run(Millis{seed} * 15);
            pair.network.cut(60'000, FakeNetwork::Cut::Swallows);
            QVERIFY(pair.finish());
            const int winnerCount =
                pair.host.model.match().wins(0) + pair.guest.model.match().wins(0);
            QCOMPARE_LE(winnerCount, 1);
            QVERIFY(verifies(pair.host.model) && verifies(pair.guest.model));
            provenCount += winnerCount;
        }
        QCOMPARE_GT(provenCount, 10);
    }

    void aRematchHasNewPieces()
    {
        Pair pair(1, kPoorLink);
        pair.guest.style = Style::Dropping;
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
        const std::uint64_t firstSeed = pair.host.room.fixture().setup.seed;
        // Each asks as soon as it has seen the end, which is not at the same time.
        pair.alsoEachTick = [&] {
            pair.host.getReady();
            pair.guest.getReady();
        };
        QVERIFY(pair.runUntil([&] { return pair.guest.room.fixture().setup.seed != firstSeed; }));
        pair.alsoEachTick = {};
        QVERIFY(pair.finish() && pair.agree());
    }

    void aCheatEndsTheMatch_data()
    {
        const auto row = [](const char *name, const InputBatch &batch) {
            QTest::newRow(name) << encode(batch);
        };
        QTest::addColumn<QByteArray>("line");
        row("a clock far ahead", {.until = 60'000});
        row("a clock that goes back", {.until = -kCountdown});
        row("a key in the past", {{{-100, KeyChange{}}}, 1100});
        row("a key in the future", {{{1200, KeyChange{}}}, 1100});
        row("garbage that nobody sent", {{{1100, std::nullopt}}, 1200});
        row("an end without a resignation", {.until = 1100, .isFinal = true});
        QTest::newRow("the host's word") << encode(MatchSettings{});
        QTest::newRow("a second name") << encode(Identity{"Eve"});
    }

    void aCheatEndsTheMatch()
    {
        QFETCH(QByteArray, line);
        Pair pair;
        QVERIFY(pair.meet() && pair.begin());
        pair.run(kCountdown + 1000);
        pair.guest.other.reset();
        pair.guest.room.send(decode(line).value_or(Disconnect{}));
        QVERIFY(pair.runUntil([&] { return pair.host.ended(); }, 1000));
        QCOMPARE(troubleOf(pair.host.room), Trouble::Kind::BrokeRules);
        QVERIFY(verifies(pair.host.model));
    }

    void garbageCannotBeRefused()
    {
        Pair pair;
        pair.host.style = Style::Playing;
        pair.host.timePerPiece = 100;
        QVERIFY(pair.meet({.handicap = -kMostHandicap}) && pair.begin());
        pair.guest.other.reset();
        pair.alsoEachTick = [&] {
            pair.guest.room.send(InputBatch{.until = pair.host.model.match().time()});
        };
        QVERIFY(pair.runUntil([&] { return pair.host.ended(); }));
        QCOMPARE(troubleOf(pair.host.room), Trouble::Kind::BrokeRules);
    }

    void keysCannotComeFasterThanHands()
    {
        SharedMatch match(Setup::of(networkMode()), true);
        int taken = 0;
        while (taken < 10'000 && match.extend(1, {{{0, KeyChange{}}}, 0}))
            ++taken;
        QCOMPARE(taken, SharedMatch::kDeedsInABurst);
    }

    void aStoppedClockOrAnEndlessPauseIsGivenUp()
    {
        for (const Hold hold : {Hold::None, Hold::Paused}) {
            Pair pair;
            QVERIFY(pair.meet() && pair.begin());
            pair.guest.other.reset();
            pair.guest.room.send(InputBatch{.until = -kCountdown + 100, .pause = hold});
            pair.alsoEachTick = [&] { pair.guest.room.takeInputBatches(); };
            QVERIFY(!pair.runUntil([&] { return pair.host.ended(); }, Pacing::kPauseTime));
            QVERIFY(pair.runUntil([&] { return pair.host.ended(); }, Pacing::kWaitingTime));
            QCOMPARE(troubleOf(pair.host.room), Trouble::Kind::Stalled);
        }
    }

private:
    /// Twins drop the same pieces at the same pace, so the winner was about to top out as well.
    static bool endedNeckAndNeck(const Pair &pair, bool twins)
    {
        const Match &match = pair.host.model.match();
        return twins && std::abs(match.game(0).tally().pieces - match.game(1).tally().pieces) <= 1;
    }
};

QUADWELL_SUITE(NetworkMatchTest)
#include "remote_match_test.moc"
