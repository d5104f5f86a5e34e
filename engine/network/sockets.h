#pragma once

#include <QStringList>

#include <memory>
#include <optional>

/// The transport interfaces. No call blocks or calls back: the owner polls.
namespace quadwell::network {

/// For the game over TCP, and for announcements over UDP.
inline constexpr quint16 kUsualPort = 24680;

struct Endpoint {
    QString host; ///< An address or a name. For a server, empty means every IPv4 address.
    quint16 port = kUsualPort;

    bool operator==(const Endpoint &) const = default;
};

/// A byte stream to one peer. Destroying it closes the connection gracefully: written bytes are
/// still delivered, even if the process then exits.
class StreamSocket {
public:
    enum class State : std::uint8_t { Connecting, Open, Closed };

    virtual ~StreamSocket() = default;
    /// Open for as long as unread bytes remain.
    virtual State state() const = 0;
    virtual QString peerAddress() const = 0;
    virtual QByteArray read(qint64 maxBytes) = 0;
    virtual void write(const QByteArray &bytes) = 0;
};

class ServerSocket {
public:
    struct Connection {
        std::unique_ptr<StreamSocket> socket;
        bool isLocal = false; ///< The peer is on this computer or on its local network.
    };

    virtual ~ServerSocket() = default;
    virtual quint16 port() const = 0;
    /// The socket is null if no connection is pending.
    virtual Connection accept() = 0;
    /// Broadcasts a datagram on the local networks that this socket listens on.
    virtual void announce(const QByteArray &bytes) = 0;
    /// The addresses that it listens on, those of local networks first.
    virtual QStringList listAddresses(bool includeNonLocal) const = 0;
};

struct Datagram {
    QString address;
    QByteArray bytes;
    bool isLocal = false; ///< The sender is on this computer or on its local network.
};

/// Receives announcements.
class DatagramSocket {
public:
    virtual ~DatagramSocket() = default;
    /// A datagram longer than `maxBytes` is truncated.
    virtual std::optional<Datagram> receive(qint64 maxBytes) = 0;
};

class SocketFactory {
public:
    struct ListenResult {
        std::unique_ptr<ServerSocket> server;
        bool portInUse = false;
        QString error; ///< The system's message, if `server` is null.
    };

    virtual ~SocketFactory() = default;
    /// Port 0 picks a free one.
    virtual ListenResult listen(const Endpoint &endpoint) = 0;
    virtual std::unique_ptr<StreamSocket> connectToHost(const Endpoint &endpoint) = 0;
    /// Null if the port cannot be shared.
    virtual std::unique_ptr<DatagramSocket> bindDiscoverySocket() = 0;
};

} // namespace quadwell::network
