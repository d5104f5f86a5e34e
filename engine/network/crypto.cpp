#include "engine/network/crypto.h"

#include <sodium.h>

namespace quadwell::network {
namespace {

static_assert(kKeyBytes == crypto_secretstream_xchacha20poly1305_KEYBYTES);
static_assert(kStreamHeaderBytes == crypto_secretstream_xchacha20poly1305_HEADERBYTES);
static_assert(ristretto255::kPointBytes == crypto_core_ristretto255_BYTES);

constexpr qsizetype kStreamOverheadBytes = crypto_secretstream_xchacha20poly1305_ABYTES;

void initializeSodium()
{
    static const int status = sodium_init();
    if (status < 0)
        qFatal("sodium_init() returned %d", status);
}

/// Every result is allocated here, so the library is initialized before it computes one.
QByteArray allocateOutput(qsizetype size)
{
    initializeSodium();
    return {size, '\0'};
}

unsigned char *asOutput(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

const unsigned char *asInput(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

/// For a parameter that libsodium reads without a length. Another size is a programming error.
const unsigned char *asInput(const QByteArray &bytes, qsizetype expectedSize)
{
    if (bytes.size() != expectedSize)
        qFatal("libsodium input has %d bytes, expected %d", int(bytes.size()), int(expectedSize));
    return asInput(bytes);
}

StreamState allocateStreamState()
{
    initializeSodium();
    return StreamState(new crypto_secretstream_xchacha20poly1305_state);
}

} // namespace

QByteArray generateRandomBytes(qsizetype size)
{
    QByteArray bytes = allocateOutput(size);
    randombytes_buf(bytes.data(), size);
    return bytes;
}

quint32 generateRandomNumber(quint32 upperBound)
{
    initializeSodium();
    return randombytes_uniform(upperBound);
}

bool compareInConstantTime(const QByteArray &left, const QByteArray &right)
{
    return left.size() == right.size()
           && sodium_memcmp(left.constData(), right.constData(), left.size()) == 0;
}

QByteArray computeSha512(const QByteArray &message)
{
    QByteArray hash = allocateOutput(crypto_hash_sha512_BYTES);
    crypto_hash_sha512(asOutput(hash), asInput(message), message.size());
    return hash;
}

QByteArray computeHmacSha512(const QByteArray &key, const QByteArray &message)
{
    QByteArray mac = allocateOutput(crypto_auth_hmacsha512_BYTES);
    crypto_auth_hmacsha512_state state;
    crypto_auth_hmacsha512_init(&state, asInput(key), key.size());
    crypto_auth_hmacsha512_update(&state, asInput(message), message.size());
    crypto_auth_hmacsha512_final(&state, asOutput(mac));
    return mac;
}

QByteArray deriveKey(const QByteArray &masterKey, const QByteArray &label)
{
    QByteArray key = allocateOutput(kKeyBytes);
    if (masterKey.size() < qsizetype{crypto_generichash_KEYBYTES_MIN}
        || crypto_generichash(asOutput(key), key.size(), asInput(label), label.size(),
                              asInput(masterKey), masterKey.size())
               != 0)
        qFatal("masterKey has %d bytes, expected 16 to 64", int(masterKey.size()));
    return key;
}

QByteArray ristretto255::generateScalar()
{
    QByteArray scalar = allocateOutput(crypto_core_ristretto255_SCALARBYTES);
    crypto_core_ristretto255_scalar_random(asOutput(scalar));
    return scalar;
}

QByteArray ristretto255::mapHashToPoint(const QByteArray &hash)
{
    QByteArray point = allocateOutput(kPointBytes);
    crypto_core_ristretto255_from_hash(asOutput(point),
                                       asInput(hash, crypto_core_ristretto255_HASHBYTES));
    return point;
}

std::optional<QByteArray> ristretto255::multiplyPoint(const QByteArray &scalar,
                                                      const QByteArray &point)
{
    QByteArray product = allocateOutput(kPointBytes);
    if (point.size() != kPointBytes
        || crypto_scalarmult_ristretto255(asOutput(product),
                                          asInput(scalar, crypto_core_ristretto255_SCALARBYTES),
                                          asInput(point))
               != 0)
        return std::nullopt;
    return product;
}

void StreamStateDeleter::operator()(crypto_secretstream_xchacha20poly1305_state *state) const
{
    sodium_memzero(state, sizeof *state);
    delete state;
}

StreamEncryptor::StreamEncryptor(const QByteArray &key)
    : m_state(allocateStreamState())
    , m_header(allocateOutput(kStreamHeaderBytes))
{
    crypto_secretstream_xchacha20poly1305_init_push(m_state.get(), asOutput(m_header),
                                                    asInput(key, kKeyBytes));
}

QByteArray StreamEncryptor::encrypt(const QByteArray &plaintext)
{
    QByteArray ciphertext = allocateOutput(plaintext.size() + kStreamOverheadBytes);
    crypto_secretstream_xchacha20poly1305_push(m_state.get(), asOutput(ciphertext), nullptr,
                                               asInput(plaintext), plaintext.size(), nullptr, 0,
                                               crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
    return ciphertext;
}

StreamDecryptor::StreamDecryptor(const QByteArray &key, const QByteArray &header)
    : m_state(allocateStreamState())
{
    crypto_secretstream_xchacha20poly1305_init_pull(
        m_state.get(), asInput(header, kStreamHeaderBytes), asInput(key, kKeyBytes));
}

std::optional<QByteArray> StreamDecryptor::decrypt(const QByteArray &ciphertext)
{
    if (ciphertext.size() < kStreamOverheadBytes)
        return std::nullopt;
    QByteArray plaintext = allocateOutput(ciphertext.size() - kStreamOverheadBytes);
    if (crypto_secretstream_xchacha20poly1305_pull(m_state.get(), asOutput(plaintext), nullptr,
                                                   nullptr, asInput(ciphertext), ciphertext.size(),
                                                   nullptr, 0)
        != 0)
        return std::nullopt;
    return plaintext;
}

} // namespace quadwell::network
