#pragma once

#include "engine/network/auth.h"
#include "engine/network/message_stream.h"

namespace quadwell::network {

/// The guest's side of one handshake.
class HandshakeClient {
public:
    /// Every state after Negotiating is final.
    enum class State : std::uint8_t {
        Connecting,
        Negotiating,
        Authenticated,
        ConnectFailed,
        VersionMismatch,
        Rejected,
        ClosedEarly, ///< Before the key confirmation was sent, so the peer could test no password.
        Failed,
    };

    /// `password` is the normalized code, or the resume key if `resume` is set.
    HandshakeClient(std::unique_ptr<StreamSocket> socket, const QByteArray &password, bool resume);

    /// Do not call it again after a final state.
    State poll(Millis now);
    /// These two are for State::Authenticated.
    MessageStream takeStream() { return std::move(m_stream); }
    const HandshakeKeys &keys() const { return m_keys; }
    /// For State::Rejected.
    const Rejection &rejection() const { return m_rejection; }

private:
    State handleMessage(const Message &message);
    bool hasSentConfirmation() const { return !m_expectedHostTag.isEmpty(); }

    MessageStream m_stream;
    Hello m_hello;
    CPace m_exchange;
    bool m_hasSentHello = false;
    HandshakeKeys m_keys;
    QByteArray m_expectedHostTag;
    Rejection m_rejection;
};

} // namespace quadwell::network
