#include "engine/network/remote_player.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>

#include <csignal>

using namespace quadwell;
using namespace quadwell::network;

extern "C" SocketFactory *quadwellSockets();

/// Real sockets, on the loopback interface only.
class LoopbackTest : public QObject {
    Q_OBJECT

    static constexpr int kTimeoutMs = 120'000;

private Q_SLOTS:
    void closeDoesNotResetWritingPeer()
    {
        const auto server = quadwellSockets()->listen({"127.0.0.1", 0}).server;
        QTcpSocket peer;
        peer.connectToHost(QHostAddress::LocalHost, server->port());
        QVERIFY(peer.waitForConnected(kTimeoutMs));
        ServerSocket::Connection connection;
        QVERIFY(QTest::qWaitFor(
            [&] {
                if (!connection.socket)
                    connection = server->accept();
                return connection.socket != nullptr;
            },
            kTimeoutMs));
        QCOMPARE(connection.isLocal, true);

        connection.socket->write("result");
        connection.socket.reset();
        for (int i = 0; i < 3; ++i) {
            peer.write("heartbeat");
            QVERIFY(peer.flush());
        }
        QVERIFY(peer.waitForDisconnected(kTimeoutMs));
        QCOMPARE(peer.readAll(), "result");
    }

    void signalResignsAndSavesMatch_data()
    {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
    }

    void signalResignsAndSavesMatch()
    {
        QFETCH(int, signalNumber);
        const QTemporaryDir directory;
        const QString replayPath = directory.filePath("guest.qwreplay");
        Room host(*quadwellSockets(), steadyClock(), {});
        GameModel model;
        std::unique_ptr<RemotePlayer> remote;
        connect(&host, &Room::matchBegan, &model,
                [&] { remote = std::make_unique<RemotePlayer>(model, host); });
        host.host({"127.0.0.1", 0}, {}, {.rounds = kMostRounds}, false);
        QProcess guest;
        guest.start(QUADWELL_BIN_DIR "/quadwell-cli",
                    {"join", QString("127.0.0.1:%1").arg(host.listener()->port()), "--code",
                     host.code(), "--bot", "1", "--save", replayPath});
        QTRY_VERIFY_WITH_TIMEOUT(host.otherReady(), kTimeoutMs);
        host.setReady(true, {});
        QTRY_VERIFY_WITH_TIMEOUT(model.match().game(1).tally().pieces > 0, kTimeoutMs);

        QCOMPARE(::kill(pid_t(guest.processId()), signalNumber), 0);
        QTRY_COMPARE_WITH_TIMEOUT(host.phase(), Room::Phase::Closed, kTimeoutMs);
        QCOMPARE(remote->ending(), RemotePlayer::Ending::Resigned);
        QCOMPARE(model.match().winner(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(guest.state(), QProcess::NotRunning, kTimeoutMs);
        QCOMPARE(guest.exitCode(), 0);
        QCOMPARE(QJsonDocument::fromJson(guest.readAllStandardOutput())["ended"], "resigned");
        QCOMPARE(test::runCli({"verify", replayPath}).status, 0);
    }
};

QUADWELL_SUITE(LoopbackTest)
#include "loopback_unix_test.moc"
