#pragma once

#include "engine/network/message_stream.h"

#include <deque>

namespace quadwell::network {

/// Delivers messages exactly once and in order across reconnects. Each new stream starts by
/// retransmitting all unacknowledged messages, and the receiver drops the duplicates.
class ReliableChannel {
public:
    static constexpr Millis kAckIntervalMs = 200;
    static constexpr std::size_t kMaxUnacknowledgedCount = 2000;

    /// Replaces the previous stream. `stream` must be authenticated.
    void attach(MessageStream stream, Millis now);
    bool isConnected() const { return m_stream.has_value(); }

    void send(const Message &message);
    /// Also sends and handles Acks, which double as heartbeats, so call it often.
    std::optional<Message> receive(Millis now);

    Millis lastReceiveTime() const { return m_lastReceiveTime; }
    bool isFullyAcknowledged() const { return m_unacknowledged.empty(); }
    /// The authenticated peer sent an invalid message, or acknowledges nothing.
    bool hasProtocolError() const { return m_hasProtocolError; }

private:
    /// Returns true if `message` is new and is for the channel's user.
    bool processMessage(const Message &message);
    void processAck(const Ack &ack);

    std::optional<MessageStream> m_stream;
    std::deque<Message> m_unacknowledged;
    qint64 m_acknowledgedCount = 0;
    qint64 m_receivedCount = 0;
    qint64 m_nextIncomingIndex = 0;
    Millis m_lastReceiveTime = 0;
    Millis m_nextAckTime = 0;
    bool m_hasProtocolError = false;
};

} // namespace quadwell::network
