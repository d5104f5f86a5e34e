#include "tests/support/fake_network.h"

namespace quadwell::test {

struct FakeNetwork::Connection {
    struct Packet {
        Millis due = 0;
        QByteArray bytes;
    };
    struct End {
        QString address;
        std::deque<Packet> coming;
        Millis closesAt = kNever;
    };

    std::array<End, 2> ends; ///< The caller's first.
    Millis opensAt = kNever;
    bool dead = false;
};

class FakeNetwork::Counted {
public:
    explicit Counted(FakeNetwork &owner)
        : net(owner)
    {
        ++net.m_openSockets;
    }
    ~Counted() { --net.m_openSockets; }

    FakeNetwork &net;
};

class FakeNetwork::StreamSocket : public network::StreamSocket, Counted {
public:
    StreamSocket(FakeNetwork &owner, std::shared_ptr<Connection> connection, int side)
        : Counted(owner)
        , m_connection(std::move(connection))
        , m_own(m_connection->ends[side])
        , m_far(m_connection->ends[1 - side])
    {
    }

    ~StreamSocket() override
    {
        if (!m_connection->dead)
            m_far.closesAt = std::min(m_far.closesAt, arrival());
    }

    State state() const override
    {
        if (net.m_clock() >= m_own.closesAt && m_own.coming.empty())
            return State::Closed;
        return net.m_clock() < m_connection->opensAt ? State::Connecting : State::Open;
    }

    QString peerAddress() const override { return m_far.address; }

    QByteArray read(qint64 most) override
    {
        QByteArray bytes;
        while (!m_own.coming.empty() && m_own.coming.front().due <= net.m_clock()
               && bytes.size() < most) {
            QByteArray &packet = m_own.coming.front().bytes;
            const qsizetype taken = std::min<qsizetype>(packet.size(), most - bytes.size());
            bytes += packet.first(taken);
            if (packet.remove(0, taken).isEmpty())
                m_own.coming.pop_front();
        }
        return bytes;
    }

    void write(const QByteArray &bytes) override
    {
        net.m_overheard[m_own.address] += bytes;
        QByteArray left = net.interceptor ? net.interceptor(m_own.address, bytes) : bytes;
        while (!left.isEmpty() && !m_connection->dead) {
            const bool split = net.conditions.splits && net.m_random.below(2) == 0;
            const qsizetype size = split ? 1 + net.m_random.below(int(left.size())) : left.size();
            m_far.coming.push_back({arrival(), left.first(size)});
            left.remove(0, size);
        }
    }

private:
    Millis arrival()
    {
        return std::max(net.m_clock(), net.m_cutUntil) + net.conditions.delay
               + net.m_random.below(net.conditions.jitter + 1);
    }

    std::shared_ptr<Connection> m_connection;
    Connection::End &m_own;
    Connection::End &m_far;
};

class FakeNetwork::ServerSocket : public network::ServerSocket, Counted {
public:
    ServerSocket(FakeNetwork &owner, network::Endpoint where)
        : Counted(owner)
        , endpoint(std::move(where))
    {
        net.m_listeners << this;
    }
    ~ServerSocket() override { net.m_listeners.removeOne(this); }

    quint16 port() const override { return endpoint.port; }
    QStringList listAddresses(bool /*includeNonLocal*/) const override { return {endpoint.host}; }
    void announce(const QByteArray &bytes) override { net.broadcast(endpoint.host, bytes); }

    Connection accept() override
    {
        if (calls.empty() || calls.front()->state() == network::StreamSocket::State::Connecting)
            return {};
        std::unique_ptr<network::StreamSocket> call = std::move(calls.front());
        calls.pop_front();
        const bool isLocal = !net.nonLocalAddresses.contains(call->peerAddress());
        return {std::move(call), isLocal};
    }

    network::Endpoint endpoint;
    std::deque<std::unique_ptr<network::StreamSocket>> calls;
};

class FakeNetwork::DatagramSocket : public network::DatagramSocket, Counted {
public:
    explicit DatagramSocket(FakeNetwork &owner)
        : Counted(owner)
    {
        net.m_receivers << this;
    }
    ~DatagramSocket() override { net.m_receivers.removeOne(this); }

    std::optional<network::Datagram> receive(qint64 most) override
    {
        if (heard.isEmpty())
            return std::nullopt;
        network::Datagram datagram = heard.takeFirst();
        datagram.bytes.truncate(most);
        return datagram;
    }

    QList<network::Datagram> heard;
};

class FakeNetwork::Computer : public network::SocketFactory {
public:
    Computer(FakeNetwork &owner, QString address)
        : m_net(owner)
        , m_address(std::move(address))
    {
    }

    ListenResult listen(const network::Endpoint &endpoint) override
    {
        constexpr quint16 firstFreePort = 40000;
        const network::Endpoint where{
            m_address,
            endpoint.port != 0 ? endpoint.port : quint16(firstFreePort + m_net.m_openSockets)};
        if (listenerAt(where) != nullptr)
            return {.portInUse = true};
        return {std::make_unique<ServerSocket>(m_net, where)};
    }

    std::unique_ptr<network::StreamSocket> connectToHost(const network::Endpoint &endpoint) override
    {
        const auto connection = std::make_shared<Connection>();
        connection->ends[0].address = m_address;
        connection->ends[1].address = endpoint.host;
        const Millis answer = m_net.m_clock() + 2 * m_net.conditions.delay;
        ServerSocket *listener = listenerAt(endpoint);
        if (m_net.m_clock() < m_net.m_cutUntil || !m_net.m_computers.contains(endpoint.host)) {
            connection->dead = true;
        } else if (listener == nullptr) {
            connection->ends[0].closesAt = answer;
        } else {
            connection->opensAt = answer;
            listener->calls.push_back(std::make_unique<StreamSocket>(m_net, connection, 1));
            m_net.m_connections.push_back(connection);
        }
        return std::make_unique<StreamSocket>(m_net, connection, 0);
    }

    std::unique_ptr<network::DatagramSocket> bindDiscoverySocket() override
    {
        return std::make_unique<DatagramSocket>(m_net);
    }

private:
    ServerSocket *listenerAt(const network::Endpoint &endpoint) const
    {
        const auto found = std::ranges::find(m_net.m_listeners, endpoint, &ServerSocket::endpoint);
        return found != m_net.m_listeners.end() ? *found : nullptr;
    }

    FakeNetwork &m_net;
    QString m_address;
};

FakeNetwork::FakeNetwork(Clock clock, std::uint64_t seed)
    : m_clock(std::move(clock))
    , m_random{seed}
{
}

FakeNetwork::~FakeNetwork() = default;

network::SocketFactory &FakeNetwork::computer(const QString &address)
{
    std::unique_ptr<Computer> &found = m_computers[address];
    if (!found)
        found = std::make_unique<Computer>(*this, address);
    return *found;
}

void FakeNetwork::cut(Millis length, Cut kind)
{
    m_cutUntil = m_clock() + length;
    for (const std::weak_ptr<Connection> &each : m_connections) {
        const std::shared_ptr<Connection> connection = each.lock();
        if (!connection || kind == Cut::Holds)
            continue;
        connection->dead = true;
        for (Connection::End &end : connection->ends) {
            end.coming.clear();
            end.closesAt = kind == Cut::Resets ? m_clock() : kNever;
        }
    }
}

void FakeNetwork::broadcast(const QString &from, const QByteArray &bytes)
{
    m_overheard[from] += bytes;
    for (DatagramSocket *receiver : std::as_const(m_receivers))
        receiver->heard << network::Datagram{from, bytes, !nonLocalAddresses.contains(from)};
}

} // namespace quadwell::test
