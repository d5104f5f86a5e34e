#pragma once

#include "engine/network/auth.h"
#include "engine/network/auth_rate_limiter.h"
#include "engine/network/message_stream.h"

#include <list>

namespace quadwell::network {

/// The host's side of the handshake. No message from an unauthenticated client passes it.
class HandshakeServer {
public:
    static constexpr std::size_t kMaxPendingClientCount = 32;
    static constexpr Millis kHandshakeTimeoutMs = 15'000;

    struct AuthenticatedClient {
        MessageStream stream;
        HandshakeKeys keys;
    };

    /// Accepts nobody until waitForGuest().
    explicit HandshakeServer(std::unique_ptr<ServerSocket> socket);

    ServerSocket &socket() const { return *m_socket; }
    /// Revokes the previous code and resume key, and accepts one guest who knows `code`. After
    /// that guest, it accepts only that guest's resume key.
    void waitForGuest(const QString &code);
    std::optional<AuthenticatedClient> poll(Millis now, bool allowNonLocalPeers);

private:
    struct PendingClient {
        MessageStream stream;
        Millis acceptTime = 0;
        bool resume = false;
        std::optional<CPace::Output> exchange; ///< Set once its Hello has been answered.
    };

    void acceptConnections(Millis now, bool allowNonLocalPeers);
    /// These three return false if the connection of `client` must be closed.
    bool handleHello(PendingClient &client, const Message &message, Millis now);
    bool handleConfirmation(PendingClient &client, const CPace::Output &exchange,
                            const Message &message, Millis now);
    bool checkAdmission(PendingClient &client, Millis now);

    std::unique_ptr<ServerSocket> m_socket;
    QByteArray m_code;      ///< Empty while there is a guest.
    QByteArray m_resumeKey; ///< Empty while there is none.
    std::list<PendingClient> m_clients;
    AuthRateLimiter m_rateLimiter;
};

} // namespace quadwell::network
