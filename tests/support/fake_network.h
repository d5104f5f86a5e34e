#pragma once

#include "engine/model/clock.h"
#include "engine/network/sockets.h"
#include "engine/rules/random.h"

#include <deque>
#include <map>

namespace quadwell::test {

/// Computers that reach each other in memory, on the test's clock. It must outlive their sockets.
class FakeNetwork {
public:
    struct Conditions {
        Millis delay = 0; ///< One way.
        int jitter = 0;   ///< At most so much is added.
        bool splits = false;
    };
    /// What becomes of the connections that a cut meets.
    enum class Cut : std::uint8_t { Holds, Swallows, Resets };

    explicit FakeNetwork(Clock clock, std::uint64_t seed = 1);
    ~FakeNetwork();

    network::SocketFactory &computer(const QString &address);
    /// Nothing gets through for that long.
    void cut(Millis length, Cut kind);
    void broadcast(const QString &from, const QByteArray &bytes);

    int openSockets() const { return m_openSockets; }
    /// Every byte that anyone has sent, by address.
    const std::map<QString, QByteArray> &overheard() const { return m_overheard; }

    Conditions conditions;
    /// Every other address is on the local network.
    QStringList nonLocalAddresses;
    /// If set, it gets each write to a stream socket and returns the bytes to deliver instead.
    std::function<QByteArray(const QString &from, const QByteArray &bytes)> interceptor;

private:
    struct Connection;
    class Counted;
    class StreamSocket;
    class ServerSocket;
    class DatagramSocket;
    class Computer;

    Clock m_clock;
    Random m_random;
    Millis m_cutUntil = std::numeric_limits<Millis>::min();
    int m_openSockets = 0;
    std::map<QString, std::unique_ptr<Computer>> m_computers;
    std::vector<std::weak_ptr<Connection>> m_connections;
    QList<ServerSocket *> m_listeners;
    QList<DatagramSocket *> m_receivers;
    std::map<QString, QByteArray> m_overheard;
};

} // namespace quadwell::test
