#include "engine/network/reliable_channel.h"

namespace quadwell::network {

void ReliableChannel::attach(MessageStream stream, Millis now)
{
    stream.send(Sync{m_acknowledgedCount});
    for (const Message &message : m_unacknowledged)
        stream.send(message);
    m_stream = std::move(stream);
    m_lastReceiveTime = m_nextAckTime = now;
}

void ReliableChannel::send(const Message &message)
{
    if (m_unacknowledged.size() == kMaxUnacknowledgedCount) {
        m_hasProtocolError = true;
        return;
    }
    m_unacknowledged.push_back(message);
    if (m_stream)
        m_stream->send(message);
}

std::optional<Message> ReliableChannel::receive(Millis now)
{
    if (!m_stream)
        return std::nullopt;
    while (std::optional<Message> message = m_stream->receive(now)) {
        m_lastReceiveTime = now;
        if (processMessage(*message))
            return message;
    }
    if (m_stream->isClosed()) {
        // Corruption is not the peer's fault, and is repaired by reconnecting.
        m_hasProtocolError |= m_stream->error() == MessageStream::Error::InvalidMessage;
        m_stream.reset();
    } else if (now >= m_nextAckTime) {
        m_stream->send(Ack{m_receivedCount});
        m_nextAckTime = now + kAckIntervalMs;
    }
    return std::nullopt;
}

bool ReliableChannel::processMessage(const Message &message)
{
    if (const auto *ack = std::get_if<Ack>(&message)) {
        processAck(*ack);
    } else if (const auto *sync = std::get_if<Sync>(&message)) {
        m_hasProtocolError |= sync->nextIndex > m_receivedCount;
        m_nextIncomingIndex = sync->nextIndex;
    } else if (m_nextIncomingIndex++ == m_receivedCount) {
        ++m_receivedCount;
        return true;
    }
    return false;
}

void ReliableChannel::processAck(const Ack &ack)
{
    const qint64 newCount = ack.receivedCount - m_acknowledgedCount;
    if (newCount < 0 || newCount > std::ssize(m_unacknowledged)) {
        m_hasProtocolError = true;
        return;
    }
    m_unacknowledged.erase(m_unacknowledged.begin(), m_unacknowledged.begin() + newCount);
    m_acknowledgedCount = ack.receivedCount;
}

} // namespace quadwell::network
