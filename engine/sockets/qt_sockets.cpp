#include "engine/network/sockets.h"
#include "engine/sockets/graceful_close.h"
#include "engine/sockets/local_network.h"

#include <QDeadlineTimer>
#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>

#include <utility>

namespace quadwell::network {
namespace {

constexpr qint64 kMostUnread = qint64{64} << 10;
constexpr qint64 kMostUnsent = qint64{1} << 20;

/// Querying the system is too slow to repeat for each connection or datagram of a flood.
QList<InterfaceAddress> getCachedInterfaces()
{
    constexpr int maxAgeMs = 1000;
    static QList<InterfaceAddress> interfaces;
    static QDeadlineTimer expiry(0);
    if (expiry.hasExpired()) {
        interfaces = queryInterfaceAddresses();
        expiry.setRemainingTime(maxAgeMs);
    }
    return interfaces;
}

class QtStreamSocket : public StreamSocket {
public:
    /// Takes the socket.
    explicit QtStreamSocket(QTcpSocket *socket)
        : m_socket(socket)
        , m_address(socket->peerAddress().toString())
    {
        socket->setParent(nullptr);
        socket->setReadBufferSize(kMostUnread);
    }

    ~QtStreamSocket() override { closeGracefully(std::move(m_socket)); }

    State state() const override
    {
        if (m_socket->state() == QAbstractSocket::ConnectedState || m_socket->bytesAvailable() > 0)
            return State::Open;
        const bool connecting = m_socket->state() == QAbstractSocket::HostLookupState
                                || m_socket->state() == QAbstractSocket::ConnectingState;
        return connecting ? State::Connecting : State::Closed;
    }

    QString peerAddress() const override { return m_address; }

    QByteArray read(qint64 most) override
    {
        return m_socket->bytesAvailable() > 0 ? m_socket->read(most) : QByteArray();
    }

    void write(const QByteArray &bytes) override
    {
        if (m_socket->bytesToWrite() > kMostUnsent)
            m_socket->abort();
        if (m_socket->state() != QAbstractSocket::ConnectedState)
            return;
        if (!std::exchange(m_prompt, true)) // the option needs a connection
            m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket->write(bytes);
        m_socket->flush(); // the event loop may not run again, as when Windows signs out
    }

private:
    std::unique_ptr<QTcpSocket> m_socket;
    QString m_address;
    bool m_prompt = false;
};

class QtServerSocket : public ServerSocket {
public:
    QtServerSocket()
    {
        m_server.setProxy(QNetworkProxy::NoProxy);
        m_announcer.setProxy(QNetworkProxy::NoProxy);
    }

    QTcpServer &server() { return m_server; }
    quint16 port() const override { return m_server.serverPort(); }

    Connection accept() override
    {
        QTcpSocket *socket = m_server.nextPendingConnection();
        if (socket == nullptr)
            return {};
        return {std::make_unique<QtStreamSocket>(socket),
                isLocalPeer(getCachedInterfaces(), socket->peerAddress(), socket->localAddress())};
    }

    void announce(const QByteArray &bytes) override
    {
        for (const InterfaceAddress &entry : listBoundInterfaces()) {
            if (!entry.isLocalNetwork())
                continue;
            const auto hostBits = quint32(quint64{0xffffffff} >> std::max(0, entry.prefixLength));
            m_announcer.writeDatagram(bytes, QHostAddress(entry.address.toIPv4Address() | hostBits),
                                      kUsualPort);
        }
    }

    QStringList listAddresses(bool includeNonLocal) const override
    {
        QStringList local;
        QStringList nonLocal;
        QStringList loopback;
        for (const InterfaceAddress &entry : listBoundInterfaces()) {
            if (entry.address.isLoopback())
                loopback << entry.address.toString();
            else if (entry.isLocalNetwork())
                local << entry.address.toString();
            else if (includeNonLocal)
                nonLocal << entry.address.toString();
        }
        return local.isEmpty() && nonLocal.isEmpty() ? loopback : local + nonLocal;
    }

private:
    /// The IPv4 addresses that the server listens on.
    QList<InterfaceAddress> listBoundInterfaces() const
    {
        const QHostAddress bound = m_server.serverAddress();
        QList<InterfaceAddress> interfaces = getCachedInterfaces();
        interfaces.removeIf([&bound](const InterfaceAddress &entry) {
            return entry.address.protocol() != QAbstractSocket::IPv4Protocol
                   || (bound != QHostAddress::AnyIPv4 && entry.address != bound);
        });
        return interfaces;
    }

    QTcpServer m_server;
    QUdpSocket m_announcer;
};

class QtDatagramSocket : public DatagramSocket {
public:
    bool bind()
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        return m_socket.bind(QHostAddress::AnyIPv4, kUsualPort,
                             QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    }

    std::optional<Datagram> receive(qint64 most) override
    {
        if (!m_socket.hasPendingDatagrams())
            return std::nullopt;
        const QNetworkDatagram datagram = m_socket.receiveDatagram(most);
        return Datagram{datagram.senderAddress().toString(), datagram.data(),
                        isLocalPeer(getCachedInterfaces(), datagram.senderAddress())};
    }

private:
    QUdpSocket m_socket;
};

class QtSocketFactory : public SocketFactory {
public:
    ListenResult listen(const Endpoint &endpoint) override
    {
        QHostAddress address(endpoint.host);
        if (endpoint.host.isEmpty())
            address = QHostAddress::AnyIPv4;
        else if (endpoint.host.compare("localhost", Qt::CaseInsensitive) == 0)
            address = QHostAddress::LocalHost;
        if (address.isNull()) // Qt would listen everywhere
            return {.error = endpoint.host};
        auto listener = std::make_unique<QtServerSocket>();
        QTcpServer &server = listener->server();
        if (server.listen(address, endpoint.port))
            return {std::move(listener)};
        return {nullptr, server.serverError() == QAbstractSocket::AddressInUseError,
                server.errorString()};
    }

    std::unique_ptr<StreamSocket> connectToHost(const Endpoint &endpoint) override
    {
        auto *socket = new QTcpSocket;
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(endpoint.host, endpoint.port);
        return std::make_unique<QtStreamSocket>(socket);
    }

    std::unique_ptr<DatagramSocket> bindDiscoverySocket() override
    {
        auto receiver = std::make_unique<QtDatagramSocket>();
        return receiver->bind() ? std::move(receiver) : nullptr;
    }
};

} // namespace
} // namespace quadwell::network

extern "C" Q_DECL_EXPORT quadwell::network::SocketFactory *quadwellSockets()
{
    static quadwell::network::QtSocketFactory sockets;
    return &sockets;
}
