#include "engine/sockets/local_network.h"
#include "tests/support/suite.h"

using namespace quadwell::network;

namespace {

QList<InterfaceAddress> createSampleInterfaces()
{
    using Type = QNetworkInterface::InterfaceType;
    return {
        {QHostAddress("127.0.0.1"), 8, "lo", Type::Loopback},
        {QHostAddress("192.168.1.20"), 24, "wlan0", Type::Wifi},
        {QHostAddress("fd12::20"), 64, "wlan0", Type::Wifi},
        {QHostAddress("169.254.7.1"), 16, "Ethernet 2"},
        {QHostAddress("203.0.113.5"), 24, "eth1"},
        {QHostAddress("100.64.0.5"), 10, "eth2"},
        {QHostAddress("10.1.0.2"), 24, "wg0", Type::Virtual},
        {QHostAddress("10.2.0.2"), 24, "Office", Type::Unknown},
        {.address = QHostAddress("10.3.0.2"), .prefixLength = 24, .isPointToPoint = true},
        {.address = QHostAddress("10.4.0.2"), .prefixLength = 24, .isTunTap = true},
        {QHostAddress("10.5.0.2"), 24, "ZeroTier One [8056c2e21c000001]"},
        {QHostAddress("10.6.0.2"), 24, "Radmin VPN"},
    };
}

} // namespace

/// Classifies a table of interfaces. It opens no socket.
class LocalNetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyPrivateLanInterfacesAreLocal()
    {
        QStringList localAddresses;
        for (const InterfaceAddress &entry : createSampleInterfaces()) {
            if (entry.isLocalNetwork())
                localAddresses << entry.address.toString();
        }
        QCOMPARE(localAddresses,
                 (QStringList{"127.0.0.1", "192.168.1.20", "fd12::20", "169.254.7.1"}));
    }

    void classifiesPeer_data()
    {
        QTest::addColumn<QString>("peer");
        QTest::addColumn<QString>("destination");
        QTest::addColumn<bool>("expected");
        QTest::newRow("loopback") << "127.0.0.1" << "127.0.0.1" << true;
        QTest::newRow("IPv6 loopback") << "::1" << "::1" << true;
        QTest::newRow("same subnet") << "192.168.1.7" << "192.168.1.20" << true;
        QTest::newRow("IPv4-mapped") << "::ffff:192.168.1.7" << "::ffff:192.168.1.20" << true;
        QTest::newRow("unique local") << "fd12::7" << "fd12::20" << true;
        QTest::newRow("direct cable") << "169.254.90.3" << "169.254.7.1" << true;
        QTest::newRow("LAN broadcast") << "192.168.1.7" << "" << true;
        QTest::newRow("VPN broadcast") << "10.4.0.9" << "" << false;
        QTest::newRow("other subnet") << "192.168.2.7" << "192.168.1.20" << false;
        QTest::newRow("forwarded port") << "198.51.100.9" << "192.168.1.20" << false;
        QTest::newRow("public subnet") << "203.0.113.9" << "203.0.113.5" << false;
        QTest::newRow("VPN") << "10.1.0.9" << "10.1.0.2" << false;
        QTest::newRow("LAN source on VPN") << "192.168.1.7" << "10.1.0.2" << false;
    }

    void classifiesPeer()
    {
        QFETCH(QString, peer);
        QFETCH(QString, destination);
        QFETCH(bool, expected);
        QCOMPARE(
            isLocalPeer(createSampleInterfaces(), QHostAddress(peer), QHostAddress(destination)),
            expected);
    }
};

QUADWELL_SUITE(LocalNetworkTest)
#include "local_network_test.moc"
