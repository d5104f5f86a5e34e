#include "engine/network/finder.h"
#include "tests/network/pair.h"
#include "tests/support/raw_guest.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::network;
using namespace quadwell::test;
using Phase = Room::Phase;
using Kind = Trouble::Kind;

namespace {

/// How a call to the pair's host ends; nothing if the caller gets in.
std::optional<Kind> call(Pair &pair, const QString &code, const QString &from = "third",
                         const Endpoint &to = {"host"})
{
    Room room(pair.network.computer(from), pair.clock, {});
    room.join(to, code);
    pair.runUntil([&] {
        room.poll();
        return room.phase() != Phase::Calling;
    });
    return troubleOf(room);
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLobbyShowsTheSameOnBoth()
    {
        Pair pair;
        QVERIFY(pair.meet({"league", 5, 2}));
        QCOMPARE(pair.host.room.other(), (Identity{"小明", "b2"}));
        QCOMPARE(pair.guest.room.other().name, "Ann");
        QCOMPARE(pair.guest.room.terms(), (MatchSettings{"league", 5, 2}));
        pair.guest.room.setReady(true, {.das = 90});
        pair.run(100);
        QVERIFY(pair.host.room.otherReady() && !pair.guest.room.otherReady());
        QVERIFY(pair.begin());
        const Setup &setup = pair.host.room.fixture().setup;
        QCOMPARE(setup.seats[1].handling.das, 90);
        QCOMPARE(setup.seats[1].handicap, Handicap::of(Handicap::Step::Medium));
        QCOMPARE(pair.guest.room.fixture().setup.seats[0].handicap, setup.seats[1].handicap);
        QCOMPARE(setup.roundsToWin, 5);
    }

    void nobodyIsReadyForTermsThatTheyHaveNotSeen()
    {
        Pair pair(1, {.delay = 150});
        QVERIFY(pair.meet());
        pair.guest.getReady();
        pair.host.room.setTerms({.handicap = -3});
        pair.host.getReady();
        pair.run(1000);
        QVERIFY(pair.bothIn(Phase::Lobby));
        QVERIFY(!pair.guest.room.ready() && pair.guest.room.otherReady());
    }

    void aCodeIsReadAsPeopleTypeIt()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        for (const char *typed : {" 471 902", "471-902", "４７１９０２", "٤٧١٩٠٢"})
            QCOMPARE(call(pair, typed), std::nullopt);
    }

    void eachFailureHasItsCause()
    {
        Pair pair;
        QCOMPARE(call(pair, Pair::kCode), Kind::NobodyThere);
        QCOMPARE(call(pair, Pair::kCode, "third", {"nowhere"}), Kind::TimedOut);
        pair.host.room.host({}, Pair::kCode, {}, false);
        QCOMPARE(call(pair, "471903"), Kind::WrongCode);
        Room second(pair.network.computer("host"), pair.clock, {});
        second.host({}, "1", {}, false);
        QCOMPARE(troubleOf(second), Kind::PortInUse);
        pair.guest.room.join({"host"}, Pair::kCode);
        pair.run(200);
        QCOMPARE(call(pair, Pair::kCode), Kind::Full);

        const std::unique_ptr<StreamSocket> newer =
            pair.network.computer("third").connectToHost({"host"});
        newer->write(R"({"type":"hello","protocol":3,"rules":2,"key":[]})"
                     "\n");
        pair.run(100);
        QCOMPARE(decode(newer->read(kMaxMessageBytes)), Message(VersionMismatch{}));
        QVERIFY(pair.bothIn(Phase::Lobby));
    }

    void slowLinkJoins()
    {
        Pair pair(1, {.delay = 2000});
        QVERIFY(pair.meet());
        pair.run(30'000);
        QVERIFY(pair.bothIn(Phase::Lobby));
    }

    void slowLinkReconnects()
    {
        Pair pair(1, {.delay = 600});
        QVERIFY(pair.meet() && pair.begin());
        pair.network.cut(0, FakeNetwork::Cut::Resets);
        pair.run(2 * Room::kLongestCut);
        QVERIFY(pair.bothIn(Phase::Playing));
    }

    void tooSlowLinkIsReportedAsTimeout()
    {
        Pair pair(1, {.delay = 4000});
        pair.host.room.host({}, Pair::kCode, {}, false);
        QCOMPARE(call(pair, Pair::kCode), Kind::TimedOut);
    }

    void nonLocalPeerNeedsHostPermission()
    {
        Pair pair;
        pair.network.nonLocalAddresses = {"third"};
        pair.host.room.host({}, Pair::kCode, {}, false);
        QCOMPARE(call(pair, Pair::kCode), Kind::NotLocal);
        QCOMPARE(pair.network.overheard().at("host"),
                 encode(Rejection{Rejection::Reason::NotLocal}));
        pair.host.room.setAllowsNonLocalPeers(true);
        QCOMPARE(call(pair, Pair::kCode), std::nullopt);
    }

    void nonLocalAnnouncementIsIgnored()
    {
        Pair pair;
        pair.network.nonLocalAddresses = {"stranger"};
        Finder finder(pair.network.computer("third"), pair.clock);
        pair.network.broadcast("stranger", encode(Announcement{.hostId = "1"}));
        pair.network.broadcast("host", encode(Announcement{.hostId = "2"}));
        finder.poll();
        QCOMPARE(finder.games().size(), 1);
        QCOMPARE(finder.games()[0].endpoint.host, "host");
    }

    void eachGuestGetsNewCode()
    {
        Pair pair;
        pair.host.room.host({}, {}, {}, false);
        const QString firstCode = pair.host.room.code();
        QCOMPARE(firstCode.size(), kCodeDigitCount);
        QCOMPARE(call(pair, firstCode), std::nullopt);
        pair.run(100);
        QCOMPARE(call(pair, firstCode), Kind::WrongCode);
        QCOMPARE(call(pair, pair.host.room.code()), std::nullopt);
    }

    void pendingHandshakeCannotUseRevokedCode()
    {
        Pair pair;
        pair.host.room.host({}, {}, {}, false);
        HandshakeClient client(pair.network.computer("fourth").connectToHost({"host"}),
                               pair.host.room.code().toUtf8(), false);
        client.poll(pair.now);
        QCOMPARE(call(pair, pair.host.room.code()), std::nullopt);
        pair.run(100);
        client.poll(pair.now);
        pair.run(100);
        QCOMPARE(client.poll(pair.now), HandshakeClient::State::Failed);
    }

    void removedGuestCannotReturn_data()
    {
        QTest::addColumn<bool>("isNotified");
        QTest::newRow("connected") << true;
        QTest::newRow("reconnecting") << false;
    }

    void removedGuestCannotReturn()
    {
        QFETCH(bool, isNotified);
        Pair pair;
        pair.host.room.host({}, {}, {.rounds = 1}, false);
        const QString firstCode = pair.host.room.code();
        pair.guest.room.join({"host"}, firstCode);
        pair.guest.style = OtherComputer::Style::Dropping;
        pair.run(200);
        QVERIFY(pair.begin() && pair.finish());
        if (!isNotified)
            pair.network.cut(0, FakeNetwork::Cut::Resets);
        pair.host.room.removeGuest();
        QVERIFY(pair.runUntil([&] { return pair.guest.room.phase() == Phase::Closed; }));
        QCOMPARE(troubleOf(pair.guest.room), isNotified ? Kind::Removed : Kind::Lost);
        QCOMPARE(pair.host.room.phase(), Phase::Waiting);
        QCOMPARE(call(pair, firstCode, "guest"), Kind::WrongCode);
        QCOMPARE(call(pair, pair.host.room.code()), std::nullopt);
    }

    void guessesAreLimitedForTheGuesserAlone()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        for (int guess = 0; guess < AuthRateLimiter::kFreeAttemptCount; ++guess)
            QCOMPARE(call(pair, "0"), Kind::WrongCode);
        QCOMPARE(call(pair, Pair::kCode), Kind::TooManyGuesses);
        QCOMPARE(call(pair, Pair::kCode, "fourth"), std::nullopt);
        pair.run(AuthRateLimiter::kInitialBackoffMs);
        QCOMPARE(call(pair, "0"), Kind::WrongCode);
        pair.run(AuthRateLimiter::kInitialBackoffMs);
        QCOMPARE(call(pair, Pair::kCode), Kind::TooManyGuesses);
        pair.run(AuthRateLimiter::kInitialBackoffMs);
        QCOMPARE(call(pair, Pair::kCode), std::nullopt);
    }

    void authRateLimitAppliesAcrossAddresses()
    {
        AuthRateLimiter limit;
        int guesses = 0;
        for (int address = 0; address < 10'000; ++address) {
            for (; limit.getRemainingBackoff(QString::number(address), 0) == 0; ++guesses)
                limit.recordFailure(QString::number(address), 0);
        }
        QCOMPARE(guesses,
                 (AuthRateLimiter::kMaxAddressCount + 1) * AuthRateLimiter::kFreeAttemptCount);
    }

    void strangersDisturbNeitherTheWaitNorTheMatch()
    {
        Pair pair(1, {.delay = 20});
        const QByteArray share = ristretto255::mapHashToPoint(computeSha512({}));
        const QByteArray sessionId(Hello::kSessionIdBytes, 'a');
        const QByteArrayList pranks{
            {},
            "GET / HTTP/1.1\r\n\r\n",
            QByteArray(100'000, '['),
            encode(Hello{{}, false, sessionId, share}),
            encode(Hello{{}, true, sessionId, share})
                + encode(KeyConfirmation{QByteArray(CPace::kTagBytes, 'a'),
                                         QByteArray(kStreamHeaderBytes, 'a')}),
            encode(Disconnect{}).repeated(1000)};
        std::deque<std::unique_ptr<StreamSocket>> links;
        qsizetype calls = 0;
        pair.alsoEachTick = [&] {
            for (int i = 0; i < 4; ++i) {
                links.push_back(pair.network.computer("stranger").connectToHost({"host"}));
                links.back()->write(pranks[calls++ % pranks.size()]);
            }
            links.erase(links.begin(), links.end() - std::min<qsizetype>(200, std::ssize(links)));
        };
        pair.guest.style = OtherComputer::Style::Dropping;
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
        pair.run(kCountdown);
        QVERIFY(pair.bothAre(GameModel::State::Running));
        QVERIFY(pair.network.openSockets()
                < 200 + int(HandshakeServer::kMaxPendingClientCount) + 20);
        pair.network.cut(500, FakeNetwork::Cut::Resets);
        QVERIFY(pair.finish() && pair.agree());
        QCOMPARE(pair.host.other->ending(), RemotePlayer::Ending::Played);
    }

    void retransmittedMessageIsDeliveredOnce()
    {
        Pair pair;
        const auto server = pair.network.computer("host").listen({}).server;
        ReliableChannel sender;
        ReliableChannel receiver;
        const auto reconnect = [&] {
            sender.attach(MessageStream(pair.network.computer("guest").connectToHost({"host"})), 0);
            receiver.attach(MessageStream(server->accept().socket), 0);
        };
        reconnect();
        sender.send(Identity{"first"});
        sender.send(Identity{"second"});
        QCOMPARE(receiver.receive(0), Message(Identity{"first"}));
        reconnect();
        QCOMPARE(receiver.receive(0), Message(Identity{"second"}));
        QCOMPARE(receiver.receive(0), std::nullopt);
        sender.receive(0);
        QCOMPARE(sender.isFullyAcknowledged(), true);
    }

    void aFloodIsReadAtAnHonestRate()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        std::optional<MessageStream> guest =
            connectRawGuest(pair.network.computer("guest"), pair.host, Pair::kCode);
        if (!guest)
            QFAIL("handshake failed");
        int heard = 0;
        connect(&pair.host.room, &Room::changed, this, [&heard] { ++heard; });
        guest->send(Identity{});
        for (int i = 0; i < 5000; ++i)
            guest->send(Ready{.ready = false});
        pair.run(1000);
        QCOMPARE_LT(std::abs(heard - MessageStream::kMaxBurstMessageCount
                             - MessageStream::kMaxMessagesPerSecond),
                    10);
    }

    void invalidMessageBeforeMatchFreesGuestSlot()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        std::optional<MessageStream> guest =
            connectRawGuest(pair.network.computer("guest"), pair.host, Pair::kCode);
        if (!guest)
            QFAIL("handshake failed");
        guest->send(Identity{});
        pair.tick();
        QCOMPARE(pair.host.room.phase(), Phase::Lobby);
        guest->sendEncoded("junk\n");
        pair.tick();
        QCOMPARE(pair.host.room.phase(), Phase::Waiting);
        QCOMPARE(call(pair, Pair::kCode), std::nullopt);
    }

    void onlyAWaitingHostIsListed()
    {
        Pair pair;
        Finder finder(pair.network.computer("third"), pair.clock);
        pair.alsoEachTick = [&] { finder.poll(); };
        pair.host.room.host({}, Pair::kCode, {}, true);
        pair.run(5000);
        QCOMPARE(finder.games().size(), 1);
        QCOMPARE(finder.games()[0].announcement.name, "Ann");
        pair.guest.room.join(finder.games()[0].endpoint, Pair::kCode);
        pair.run(Finder::kForgetAfter + 200);
        QVERIFY(pair.bothIn(Phase::Lobby) && finder.games().isEmpty());
    }

    void oneComputerCannotFillTheList()
    {
        Pair pair;
        Finder finder(pair.network.computer("third"), pair.clock);
        for (int i = 0; i < 30; ++i) {
            pair.network.broadcast("stranger", encode(Announcement{.hostId = std::to_string(i)}));
            pair.network.broadcast("stranger", "junk");
        }
        finder.poll();
        QCOMPARE(finder.games().size(), Finder::kMostGamesPerAddress);
    }

    void everySocketClosesWithTheRoom()
    {
        Pair pair;
        QCOMPARE(pair.network.openSockets(), 0);
        pair.guest.style = OtherComputer::Style::Dropping;
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin() && pair.finish());
        pair.guest.room.close();
        pair.tick();
        QCOMPARE(troubleOf(pair.host.room), Kind::Left);
        QCOMPARE(pair.network.openSockets(), 0);
    }
};

QUADWELL_SUITE(RoomTest)
#include "room_test.moc"
