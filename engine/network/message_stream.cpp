#include "engine/network/message_stream.h"

namespace quadwell::network {

bool MessageStream::isClosed() const
{
    return m_error != Error::None
           || (m_socket->state() == StreamSocket::State::Closed && !m_readBuffer.contains('\n'));
}

void MessageStream::startEncryption(const QByteArray &tag, const QByteArray &key)
{
    StreamEncryptor encryptor(key);
    send(KeyConfirmation{tag, encryptor.header()});
    m_encryptor = std::move(encryptor);
}

void MessageStream::startDecryption(const QByteArray &header, const QByteArray &key)
{
    m_decryptor.emplace(key, header);
}

void MessageStream::sendEncoded(const QByteArray &json)
{
    m_socket->write(m_encryptor ? m_encryptor->encrypt(json).toBase64() + '\n' : json);
}

std::optional<Message> MessageStream::receive(Millis now)
{
    std::optional<QByteArray> line = readLine(now);
    if (line && m_decryptor) {
        line = m_decryptor->decrypt(QByteArray::fromBase64(*line));
        if (!line)
            m_error = Error::Corrupted;
    }
    if (!line)
        return std::nullopt;
    std::optional<Message> message = decode(*line);
    if (!message)
        m_error = Error::InvalidMessage;
    return message;
}

std::optional<QByteArray> MessageStream::readLine(Millis now)
{
    constexpr Millis intervalMs = 1000 / kMaxMessagesPerSecond;
    if (m_error != Error::None || m_rateLimitTimeMs >= now + kMaxBurstMessageCount * intervalMs)
        return std::nullopt;
    m_readBuffer += m_socket->read(kMaxLineBytes - m_readBuffer.size());
    const qsizetype newlineIndex = m_readBuffer.indexOf('\n');
    if (newlineIndex < 0) {
        if (m_readBuffer.size() == kMaxLineBytes)
            m_error = Error::Corrupted;
        return std::nullopt;
    }
    m_rateLimitTimeMs = std::max(m_rateLimitTimeMs, now) + intervalMs;
    QByteArray line = m_readBuffer.first(newlineIndex);
    m_readBuffer.remove(0, newlineIndex + 1);
    return line;
}

} // namespace quadwell::network
