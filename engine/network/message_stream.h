#pragma once

#include "engine/network/crypto.h"
#include "engine/network/messages.h"

namespace quadwell::network {

/// Messages over one socket, one per line: JSON during the handshake, and then the Base64 of its
/// ciphertext. Reading is rate limited, so a flood delays only its sender.
class MessageStream {
public:
    static constexpr int kMaxMessagesPerSecond = 200;
    static constexpr int kMaxBurstMessageCount = 400;
    static constexpr qsizetype kMaxLineBytes = 2 * kMaxMessageBytes;

    /// Nothing is read after an error.
    enum class Error : std::uint8_t {
        None,
        Corrupted,      ///< A line is too long or fails authentication. Anyone can cause this.
        InvalidMessage, ///< A line, authentic if the stream is encrypted, does not decode.
    };

    explicit MessageStream(std::unique_ptr<StreamSocket> socket)
        : m_socket(std::move(socket))
    {
    }

    const StreamSocket &socket() const { return *m_socket; }
    Error error() const { return m_error; }
    bool isClosed() const;

    /// Sends a KeyConfirmation with `tag`, and encrypts all later messages with `key`.
    void startEncryption(const QByteArray &tag, const QByteArray &key);
    /// Accepts only messages encrypted with `key` from now on.
    void startDecryption(const QByteArray &header, const QByteArray &key);

    void send(const Message &message) { sendEncoded(encode(message)); }
    /// `json` ends with a newline.
    void sendEncoded(const QByteArray &json);
    std::optional<Message> receive(Millis now);

private:
    std::optional<QByteArray> readLine(Millis now);

    std::unique_ptr<StreamSocket> m_socket;
    std::optional<StreamEncryptor> m_encryptor;
    std::optional<StreamDecryptor> m_decryptor;
    QByteArray m_readBuffer;
    /// When the messages so far would have been read at the sustained rate.
    Millis m_rateLimitTimeMs = std::numeric_limits<Millis>::min();
    Error m_error = Error::None;
};

} // namespace quadwell::network
