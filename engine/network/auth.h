#pragma once

#include "engine/network/cpace.h"
#include "engine/network/messages.h"

namespace quadwell::network {

inline constexpr int kCodeDigitCount = 6;
inline constexpr qsizetype kMaxCodeLength = 64;

QString generateCode();
/// A code as it is compared: without spaces or dashes, in lower case, with digits of any script
/// as 0 to 9.
QString normalizeCode(const QString &typed);
/// 128 random bits, in hexadecimal.
std::string generateId();

/// Starts one side of the key exchange that `hello` opens; the guest is the initiator. `password`
/// is the normalized code, or the resume key if `hello.resume` is set.
CPace startKeyExchange(CPace::Role role, const QByteArray &password, const Hello &hello);

/// The secrets that both sides derive from the session key of one handshake.
struct HandshakeKeys {
    QByteArray sessionKey;

    QByteArray deriveGuestStreamKey() const { return deriveKey(sessionKey, "guest stream"); }
    QByteArray deriveHostStreamKey() const { return deriveKey(sessionKey, "host stream"); }
    /// Replaces the code when the guest reconnects.
    QByteArray deriveResumeKey() const { return deriveKey(sessionKey, "resume"); }
    /// 32 bytes for the seed and the id of a match. `matchNumber` starts at 1.
    QByteArray deriveMatchSecret(int matchNumber) const
    {
        return deriveKey(sessionKey, "match " + QByteArray::number(matchNumber));
    }
};

} // namespace quadwell::network
