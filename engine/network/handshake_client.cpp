#include "engine/network/handshake_client.h"

namespace quadwell::network {

HandshakeClient::HandshakeClient(std::unique_ptr<StreamSocket> socket, const QByteArray &password,
                                 bool resume)
    : m_stream(std::move(socket))
    , m_hello{.resume = resume, .sessionId = generateRandomBytes(Hello::kSessionIdBytes)}
    , m_exchange(startKeyExchange(CPace::Role::Initiator, password, m_hello))
{
    m_hello.share = m_exchange.publicShare();
}

HandshakeClient::State HandshakeClient::poll(Millis now)
{
    if (m_stream.socket().state() == StreamSocket::State::Connecting)
        return State::Connecting;
    if (!m_hasSentHello && m_stream.isClosed())
        return State::ConnectFailed;
    if (!std::exchange(m_hasSentHello, true))
        m_stream.send(m_hello);
    if (const std::optional<Message> message = m_stream.receive(now))
        return handleMessage(*message);
    if (!m_stream.isClosed())
        return State::Negotiating;
    return hasSentConfirmation() ? State::Failed : State::ClosedEarly;
}

HandshakeClient::State HandshakeClient::handleMessage(const Message &message)
{
    if (std::holds_alternative<VersionMismatch>(message))
        return State::VersionMismatch;
    if (const auto *rejection = std::get_if<Rejection>(&message)) {
        m_rejection = *rejection;
        return State::Rejected;
    }
    if (!hasSentConfirmation()) {
        const auto *hostShare = std::get_if<KeyShare>(&message);
        const std::optional<CPace::Output> output =
            hostShare != nullptr ? m_exchange.computeOutput(hostShare->share) : std::nullopt;
        if (!output)
            return State::Failed;
        m_keys = {output->sessionKey};
        m_expectedHostTag = output->expectedPeerTag;
        m_stream.startEncryption(output->ownTag, m_keys.deriveGuestStreamKey());
        return State::Negotiating;
    }
    const auto *confirmation = std::get_if<KeyConfirmation>(&message);
    if (confirmation == nullptr || !compareInConstantTime(confirmation->tag, m_expectedHostTag))
        return State::Failed;
    m_stream.startDecryption(confirmation->streamHeader, m_keys.deriveHostStreamKey());
    return State::Authenticated;
}

} // namespace quadwell::network
