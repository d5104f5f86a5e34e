#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

struct crypto_secretstream_xchacha20poly1305_state;

/// libsodium's primitives on QByteArray. The library is initialized at the first call.
namespace quadwell::network {

inline constexpr qsizetype kKeyBytes = 32;
inline constexpr qsizetype kStreamHeaderBytes = 24;

QByteArray generateRandomBytes(qsizetype size);
/// Uniform in [0, upperBound).
quint32 generateRandomNumber(quint32 upperBound);
bool compareInConstantTime(const QByteArray &left, const QByteArray &right);

QByteArray computeSha512(const QByteArray &message);
QByteArray computeHmacSha512(const QByteArray &key, const QByteArray &message);
/// BLAKE2b-256 of `label`, keyed with `masterKey` of 16 to 64 bytes.
QByteArray deriveKey(const QByteArray &masterKey, const QByteArray &label);

/// The prime-order group of RFC 9496. Scalars and points are in their 32-byte encodings.
namespace ristretto255 {

inline constexpr qsizetype kPointBytes = 32;

QByteArray generateScalar();
/// `hash` has 64 bytes.
QByteArray mapHashToPoint(const QByteArray &hash);
/// Returns nullopt if `point` is not a valid encoding or the product is the identity.
std::optional<QByteArray> multiplyPoint(const QByteArray &scalar, const QByteArray &point);

} // namespace ristretto255

struct StreamStateDeleter {
    void operator()(crypto_secretstream_xchacha20poly1305_state *state) const;
};
using StreamState =
    std::unique_ptr<crypto_secretstream_xchacha20poly1305_state, StreamStateDeleter>;

/// The sending end of a crypto_secretstream.
class StreamEncryptor {
public:
    explicit StreamEncryptor(const QByteArray &key);

    /// Public; the StreamDecryptor needs it.
    const QByteArray &header() const { return m_header; }
    QByteArray encrypt(const QByteArray &plaintext);

private:
    StreamState m_state;
    QByteArray m_header;
};

/// The receiving end of a crypto_secretstream.
class StreamDecryptor {
public:
    StreamDecryptor(const QByteArray &key, const QByteArray &header);

    /// Returns nullopt unless `ciphertext` is the unmodified next message of the stream.
    std::optional<QByteArray> decrypt(const QByteArray &ciphertext);

private:
    StreamState m_state;
};

} // namespace quadwell::network
