#include "tests/network/pair.h"
#include "tests/support/fixtures.h"
#include "tests/support/raw_guest.h"
#include "tests/support/suite.h"

using namespace quadwell;
using namespace quadwell::network;
using namespace quadwell::test;

namespace {

bool isEncryptedLine(const QByteArray &line)
{
    return !line.startsWith('{');
}

/// Replaces one character with another that is valid in both hexadecimal and Base64.
QByteArray corruptAt(QByteArray line, qsizetype index)
{
    line[index] = line[index] == '0' ? '1' : '0';
    return line;
}

Message decodeLastLine(const QByteArray &bytes)
{
    return decode(bytes.trimmed().split('\n').last()).value_or(Announcement{});
}

void waitForJoinResult(Pair &pair)
{
    pair.runUntil([&] { return pair.guest.room.phase() != Room::Phase::Calling; });
}

} // namespace

/// Every adversary here is a mock on the in-memory network.
class SecureChannelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyHandshakeIsCleartext()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        pair.guest.room.join({"host"}, Pair::kCode);
        pair.run(200);
        QVERIFY(pair.begin());
        pair.network.cut(100, FakeNetwork::Cut::Resets);
        pair.run(2000);
        QCOMPARE(pair.network.overheard().size(), 2U);
        for (const auto &[address, bytes] : pair.network.overheard()) {
            int cleartextCount = 0;
            for (const QByteArray &line : bytes.trimmed().split('\n')) {
                cleartextCount += isEncryptedLine(line) ? 0 : 1;
                const QByteArray content =
                    isEncryptedLine(line) ? QByteArray::fromBase64(line) : line;
                for (const char *secret : {R"("name")", "小明", R"("events")", R"("471902")"})
                    QVERIFY2(!content.contains(secret), secret);
            }
            QCOMPARE(cleartextCount, 4); // two messages in each of two handshakes
        }
    }

    void modifiedHandshakeFails_data()
    {
        QTest::addColumn<QString>("sender");
        QTest::addColumn<QByteArray>("field");
        for (const char *field : {"session-id", "share", "tag"})
            QTest::addRow("guest %s", field) << "guest" << QByteArray(field);
        for (const char *field : {"share", "tag"})
            QTest::addRow("host %s", field) << "host" << QByteArray(field);
    }

    void modifiedHandshakeFails()
    {
        QFETCH(QString, sender);
        QFETCH(QByteArray, field);
        Pair pair;
        const QByteArray prefix = '"' + field + R"(":")";
        pair.network.interceptor = [&](const QString &from, const QByteArray &line) {
            const qsizetype index = from == sender ? line.indexOf(prefix) : -1;
            return index < 0 ? line : corruptAt(line, index + prefix.size() + 4);
        };
        pair.host.room.host({}, Pair::kCode, {}, false);
        pair.guest.room.join({"host"}, Pair::kCode);
        waitForJoinResult(pair);
        QCOMPARE(pair.guest.room.phase(), Room::Phase::Closed);
        QCOMPARE(pair.host.room.phase(), Room::Phase::Waiting);
    }

    void interferenceCannotAlterMatch_data()
    {
        QTest::addColumn<QString>("sender");
        QTest::addColumn<QString>("attack");
        for (const char *sender : {"host", "guest"}) {
            for (const char *attack : {"modify", "truncate", "drop", "replay", "reflect", "forge"})
                QTest::addRow("%s %s", sender, attack) << sender << attack;
        }
    }

    /// The receiver discards the connection, and the guest resumes on a new one.
    void interferenceCannotAlterMatch()
    {
        QFETCH(QString, sender);
        QFETCH(QString, attack);
        Pair pair;
        pair.guest.style = OtherComputer::Style::Dropping;
        QVERIFY(pair.meet({.rounds = 1}) && pair.begin());
        pair.run(kCountdown + 500);
        QByteArray peerLine;
        int handshakeCount = 0;
        bool hasAttacked = false;
        pair.network.interceptor = [&](const QString &from, const QByteArray &line) -> QByteArray {
            handshakeCount += line.contains(R"("key-share")") ? 1 : 0;
            if (from != sender)
                return peerLine = line;
            if (peerLine.isEmpty() || std::exchange(hasAttacked, true))
                return line;
            const Millis time = pair.host.model.match().time();
            const InputBatch resignation{
                {{time, KeyChange{Button::Resign}}}, time, Hold::None, true};
            return QHash<QString, QByteArray>{{"modify", corruptAt(line, 20)},
                                              {"truncate", line.first(8) + '\n'},
                                              {"drop", {}},
                                              {"replay", line + line},
                                              {"reflect", peerLine + line},
                                              {"forge", encode(resignation) + line}}
                .value(attack);
        };
        QVERIFY(pair.finish());
        QCOMPARE(handshakeCount, 1);
        QCOMPARE(pair.host.other->ending(), RemotePlayer::Ending::Played);
        QCOMPARE(pair.host.model.match().winner(), 0);
        QVERIFY(pair.agree());
        pair.network.interceptor = {};
    }

    void replayedJoinIsRejected()
    {
        Pair pair;
        QVERIFY(pair.meet());
        const QByteArray recording = pair.network.overheard().at("guest");
        pair.guest.room.close();
        pair.run(100);
        const auto socket = pair.network.computer("third").connectToHost({"host"});
        socket->write(recording);
        pair.run(100);
        QCOMPARE(decodeLastLine(socket->read(kMaxMessageBytes)),
                 Message(Rejection{Rejection::Reason::WrongCode}));
        QCOMPARE(pair.host.room.phase(), Room::Phase::Waiting);
    }

    void falseHostGetsOneAttempt_data()
    {
        QTest::addColumn<QString>("reply");
        for (const char *reply : {"own tag", "reflected tag", "close", "silence"})
            QTest::newRow(reply) << reply;
    }

    void falseHostGetsOneAttempt()
    {
        QFETCH(QString, reply);
        Pair pair;
        const auto server = pair.network.computer("host").listen({}).server;
        pair.guest.room.join({"host"}, Pair::kCode);
        pair.tick();
        auto stream = std::make_unique<MessageStream>(server->accept().socket);
        const auto hello = std::get<Hello>(stream->receive(0).value_or(Ack{}));
        const CPace exchange = startKeyExchange(CPace::Role::Responder, "000000", hello);
        const CPace::Output output = exchange.computeOutput(hello.share).value_or(CPace::Output{});
        stream->send(KeyShare{exchange.publicShare()});
        pair.tick();
        const auto confirmation = std::get<KeyConfirmation>(stream->receive(0).value_or(Ack{}));
        QCOMPARE_NE(confirmation.tag, output.expectedPeerTag);
        if (reply == "own tag")
            stream->startEncryption(output.ownTag,
                                    HandshakeKeys{output.sessionKey}.deriveHostStreamKey());
        else if (reply == "reflected tag")
            stream->send(confirmation);
        else if (reply == "close")
            stream.reset();
        waitForJoinResult(pair);
        QCOMPARE(troubleOf(pair.guest.room),
                 reply == "silence" ? Trouble::Kind::TimedOut : Trouble::Kind::HandshakeFailed);
        QVERIFY(!server->accept().socket);
        QCOMPARE(pair.network.overheard().at("guest").count('\n'), 2); // no identity was sent
    }

    void identityShareIsRejected()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        const auto socket = pair.network.computer("third").connectToHost({"host"});
        socket->write(
            encode(Hello{.sessionId = QByteArray(16, 'a'), .share = QByteArray(32, '\0')}));
        pair.run(100);
        QCOMPARE(socket->read(kMaxMessageBytes), QByteArray());
        QCOMPARE(socket->state(), StreamSocket::State::Closed);
    }

    void resumeCannotBeStolen()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.begin());
        const qsizetype resumeIndex = pair.network.overheard().at("guest").size();
        pair.network.cut(0, FakeNetwork::Cut::Resets);
        pair.run(1000);
        const QByteArray resumeRecording = pair.network.overheard().at("guest").sliced(resumeIndex);
        QVERIFY(resumeRecording.contains(R"("resume":true)"));

        // The guest is not polled, so its slot stays disconnected. The third party knows the code.
        pair.network.cut(0, FakeNetwork::Cut::Resets);
        SocketFactory &third = pair.network.computer("third");
        QVERIFY(!connectRawGuest(third, pair.host, Pair::kCode, false));
        QVERIFY(!connectRawGuest(third, pair.host, Pair::kCode, true));
        QVERIFY(!connectRawGuest(third, pair.host, {}, true));
        const auto socket = third.connectToHost({"host"});
        socket->write(resumeRecording.sliced(resumeRecording.indexOf('{')));
        for (int i = 0; i < 4; ++i)
            pair.host.poll();
        QCOMPARE(decodeLastLine(socket->read(kMaxMessageBytes)),
                 Message(Rejection{Rejection::Reason::WrongCode}));

        pair.guest.style = OtherComputer::Style::Dropping;
        QVERIFY(pair.finish() && pair.agree());
        QCOMPARE(pair.host.other->ending(), RemotePlayer::Ending::Played);
    }

    void resumeWithoutGuestIsRejected()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        QVERIFY(!connectRawGuest(pair.network.computer("third"), pair.host, {}, true));
        QVERIFY(
            connectRawGuest(pair.network.computer("third"), pair.host, Pair::kCode).has_value());
    }

    void forgedRejectionDoesNotEndMatch()
    {
        Pair pair;
        QVERIFY(pair.meet() && pair.begin());
        pair.network.interceptor = [](const QString &from, const QByteArray &line) {
            return from == "host" ? encode(Rejection{Rejection::Reason::WrongCode}) : line;
        };
        pair.run(3000);
        pair.network.interceptor = {};
        pair.run(3000);
        QVERIFY(pair.bothIn(Room::Phase::Playing));
        QCOMPARE(pair.guest.room.interrupted(), false);
    }

    void parallelConnectionsShareRateLimit()
    {
        Pair pair;
        pair.host.room.host({}, Pair::kCode, {}, false);
        std::list<HandshakeClient> clients;
        for (int i = 0; i < 20; ++i) {
            clients.emplace_back(pair.network.computer("third").connectToHost({"host"}),
                                 QByteArray::number(i), false);
        }
        for (int step = 0; step < 3; ++step) { // hello, confirmation, rejection
            for (HandshakeClient &client : clients)
                client.poll(pair.now);
            pair.run(100);
        }
        const auto getReason = [](const HandshakeClient &client) {
            return client.rejection().reason;
        };
        QCOMPARE(std::ranges::count(clients, Rejection::Reason::WrongCode, getReason),
                 AuthRateLimiter::kFreeAttemptCount);
    }

    /// The request is that of the second release, and the reply is the one that it understands.
    void protocol1GuestIsToldToUpdate()
    {
        Pair pair;
        pair.host.room.host({}, "123456", {}, false);
        const auto socket = pair.network.computer("third").connectToHost({"host"});
        socket->write(readAll(samplePath("network-1/guest.jsonl")).first(1000));
        pair.run(100);
        QCOMPARE(socket->read(kMaxMessageBytes), kVersionRefusal);
        QCOMPARE(socket->state(), StreamSocket::State::Closed);
    }

    void protocol1HostIsNeverJoined()
    {
        const QByteArray handshake = readAll(samplePath("network-1/host.jsonl")).first(1000);
        for (const auto &[reply, expected] :
             {std::pair(kVersionRefusal, Trouble::Kind::OtherVersion),
              std::pair(handshake, Trouble::Kind::HandshakeFailed)}) {
            Pair pair;
            const auto server = pair.network.computer("host").listen({}).server;
            pair.alsoEachTick = [&, bytes = reply] {
                if (const auto socket = server->accept().socket)
                    socket->write(bytes);
            };
            pair.guest.room.join({"host"}, "123456");
            waitForJoinResult(pair);
            QCOMPARE(troubleOf(pair.guest.room), expected);
            const QByteArray sent = pair.network.overheard().at("guest");
            QCOMPARE(sent.count(R"("type":"hello")"), sent.count('\n'));
        }
    }

private:
    static inline const QByteArray kVersionRefusal =
        R"({"seconds":0,"type":"refusal","why":"version"})"
        "\n";
};

QUADWELL_SUITE(SecureChannelTest)
#include "secure_channel_test.moc"
