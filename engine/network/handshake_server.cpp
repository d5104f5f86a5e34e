#include "engine/network/handshake_server.h"

namespace quadwell::network {

HandshakeServer::HandshakeServer(std::unique_ptr<ServerSocket> socket)
    : m_socket(std::move(socket))
{
}

void HandshakeServer::waitForGuest(const QString &code)
{
    m_code = normalizeCode(code).toUtf8();
    m_resumeKey.clear();
    // These exchanges were computed from a revoked password.
    m_clients.remove_if([](const PendingClient &client) { return client.exchange.has_value(); });
}

std::optional<HandshakeServer::AuthenticatedClient> HandshakeServer::poll(Millis now,
                                                                          bool allowNonLocalPeers)
{
    std::optional<AuthenticatedClient> authenticated;
    for (auto client = m_clients.begin(); client != m_clients.end() && !authenticated;) {
        const std::optional<Message> message = client->stream.receive(now);
        const std::optional<CPace::Output> &exchange = client->exchange;
        bool isPending = false;
        if (!message)
            isPending =
                !client->stream.isClosed() && now - client->acceptTime < kHandshakeTimeoutMs;
        else if (!exchange)
            isPending = handleHello(*client, *message, now);
        else if (handleConfirmation(*client, *exchange, *message, now))
            authenticated = AuthenticatedClient{std::move(client->stream), {exchange->sessionKey}};
        client = isPending ? std::next(client) : m_clients.erase(client);
    }
    acceptConnections(now, allowNonLocalPeers);
    return authenticated;
}

void HandshakeServer::acceptConnections(Millis now, bool allowNonLocalPeers)
{
    // Fewer per poll than the capacity, so each client is read at least once before eviction.
    for (std::size_t i = 0; i < kMaxPendingClientCount / 4; ++i) {
        ServerSocket::Connection connection = m_socket->accept();
        if (!connection.socket)
            return;
        MessageStream stream(std::move(connection.socket));
        if (!connection.isLocal && !allowNonLocalPeers) {
            stream.send(Rejection{Rejection::Reason::NotLocal});
            continue;
        }
        m_clients.push_back({std::move(stream), now});
        if (m_clients.size() <= kMaxPendingClientCount)
            continue;
        // Evicts from the address with the most clients: its oldest silent one, else its oldest.
        QHash<QString, int> clientCounts;
        for (const PendingClient &client : m_clients)
            ++clientCounts[client.stream.socket().peerAddress()];
        m_clients.erase(std::ranges::max_element(m_clients, {}, [&](const PendingClient &client) {
            return std::pair(clientCounts[client.stream.socket().peerAddress()],
                             !client.exchange && client.acceptTime < now);
        }));
    }
}

bool HandshakeServer::handleHello(PendingClient &client, const Message &message, Millis now)
{
    const auto *hello = std::get_if<Hello>(&message);
    if (hello == nullptr)
        return false;
    if (hello->versions != Versions{}) {
        client.stream.send(VersionMismatch{});
        return false;
    }
    client.resume = hello->resume;
    if (!checkAdmission(client, now))
        return false;
    const CPace exchange =
        startKeyExchange(CPace::Role::Responder, client.resume ? m_resumeKey : m_code, *hello);
    client.exchange = exchange.computeOutput(hello->share);
    if (client.exchange)
        client.stream.send(KeyShare{exchange.publicShare()});
    return client.exchange.has_value();
}

/// The guest confirms first, so it learns nothing about a code without the attempt being counted.
bool HandshakeServer::handleConfirmation(PendingClient &client, const CPace::Output &exchange,
                                         const Message &message, Millis now)
{
    // Admission is checked again, or parallel connections would each get an attempt.
    const auto *confirmation = std::get_if<KeyConfirmation>(&message);
    if (confirmation == nullptr || !checkAdmission(client, now))
        return false;
    if (!compareInConstantTime(confirmation->tag, exchange.expectedPeerTag)) {
        if (!client.resume)
            m_rateLimiter.recordFailure(client.stream.socket().peerAddress(), now);
        client.stream.send(Rejection{Rejection::Reason::WrongCode});
        return false;
    }
    const HandshakeKeys keys{exchange.sessionKey};
    client.stream.startDecryption(confirmation->streamHeader, keys.deriveGuestStreamKey());
    client.stream.startEncryption(exchange.ownTag, keys.deriveHostStreamKey());
    if (!client.resume) {
        m_code.clear();
        m_resumeKey = keys.deriveResumeKey();
    }
    return true;
}

bool HandshakeServer::checkAdmission(PendingClient &client, Millis now)
{
    std::optional<Rejection> rejection;
    const Millis backoffMs =
        m_rateLimiter.getRemainingBackoff(client.stream.socket().peerAddress(), now);
    if (client.resume) { // not rate limited: the key has 256 bits, and the guest must never wait
        if (m_resumeKey.isEmpty())
            rejection = Rejection{Rejection::Reason::WrongCode};
    } else if (m_code.isEmpty()) {
        rejection = Rejection{Rejection::Reason::Full};
    } else if (backoffMs > 0) {
        rejection = Rejection{Rejection::Reason::RateLimited, int((backoffMs + 999) / 1000)};
    }
    if (rejection)
        client.stream.send(*rejection);
    return !rejection;
}

} // namespace quadwell::network
