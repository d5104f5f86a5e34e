#include "engine/sockets/local_network.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace quadwell::network {
namespace {

bool isPrivateAddress(const QHostAddress &address)
{
    static const QList subnets{QHostAddress::parseSubnet("10.0.0.0/8"),
                               QHostAddress::parseSubnet("172.16.0.0/12"),
                               QHostAddress::parseSubnet("192.168.0.0/16")};
    return address.isLinkLocal() || address.isUniqueLocalUnicast()
           || std::ranges::any_of(subnets,
                                  [&](const auto &subnet) { return address.isInSubnet(subnet); });
}

/// Some VPN drivers emulate an Ethernet adapter, and differ from one only by name.
bool isVpnName(const QString &name)
{
    static const QRegularExpression pattern(R"(^(tap|tun|zt|ham)|\btap\b|vpn|zerotier|hamachi)",
                                            QRegularExpression::CaseInsensitiveOption);
    return name.contains(pattern);
}

} // namespace

bool InterfaceAddress::isLocalNetwork() const
{
    const bool isLan = type == QNetworkInterface::Ethernet || type == QNetworkInterface::Wifi;
    return address.isLoopback()
           || (isLan && !isPointToPoint && !isTunTap && !isVpnName(name)
               && isPrivateAddress(address));
}

QList<InterfaceAddress> queryInterfaceAddresses()
{
    QList<InterfaceAddress> addresses;
    for (const QNetworkInterface &adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        const bool isTunTap = QFile::exists("/sys/class/net/" + adapter.name() + "/tun_flags");
        for (const QNetworkAddressEntry &entry : adapter.addressEntries()) {
            addresses << InterfaceAddress{
                entry.ip(),
                entry.prefixLength(),
                adapter.humanReadableName(),
                adapter.type(),
                adapter.flags().testFlag(QNetworkInterface::IsPointToPoint),
                isTunTap};
        }
    }
    return addresses;
}

bool isLocalPeer(const QList<InterfaceAddress> &interfaces, const QHostAddress &peer,
                 const QHostAddress &destination)
{
    // A dual-stack socket reports an IPv4 address in its IPv6-mapped form.
    bool isIpv4 = false;
    const quint32 ipv4 = peer.toIPv4Address(&isIpv4);
    const QHostAddress source = isIpv4 ? QHostAddress(ipv4) : peer;
    return source.isLoopback()
           || std::ranges::any_of(interfaces, [&](const InterfaceAddress &entry) {
                  return source.isInSubnet(entry.address, entry.prefixLength)
                         && (destination.isNull()
                             || destination.isEqual(entry.address,
                                                    QHostAddress::ConvertV4MappedToIPv4))
                         && entry.isLocalNetwork();
              });
}

} // namespace quadwell::network
