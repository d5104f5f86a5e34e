#pragma once

#include <QNetworkInterface>

namespace quadwell::network {

/// One address of a running network interface.
struct InterfaceAddress {
    QHostAddress address;
    int prefixLength = 0;
    QString name; ///< Of the interface, as the system shows it to users.
    QNetworkInterface::InterfaceType type = QNetworkInterface::Ethernet;
    bool isPointToPoint = false;
    bool isTunTap = false; ///< Linux reports a TAP device as Ethernet.

    /// True for loopback, and for a private or link-local address of an Ethernet or Wi-Fi
    /// interface that is not a VPN.
    bool isLocalNetwork() const;
};

QList<InterfaceAddress> queryInterfaceAddresses();

/// True if `peer` is in the subnet of a local network. `destination` is the address that it
/// connected to, which must belong to the same network; it is null for a broadcast.
bool isLocalPeer(const QList<InterfaceAddress> &interfaces, const QHostAddress &peer,
                 const QHostAddress &destination = {});

} // namespace quadwell::network
