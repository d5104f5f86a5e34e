#pragma once

#include "engine/network/crypto.h"

namespace quadwell::network {

/// One party of one run of the password-authenticated key exchange CPACE-RISTR255-SHA512, in the
/// initiator-responder setting of draft-irtf-cfrg-cpace-21. Comments give the draft's symbols.
class CPace {
public:
    enum class Role : std::uint8_t { Initiator, Responder };

    static constexpr qsizetype kTagBytes = 64;

    /// Both parties derive the same key only if all of these are equal.
    struct Parameters {
        QByteArray password;      ///< PRS
        QByteArray channelId;     ///< CI
        QByteArray sessionId;     ///< sid
        QByteArray initiatorData; ///< ADa
        QByteArray responderData; ///< ADb
    };

    struct Output {
        QByteArray sessionKey; ///< ISK
        QByteArray ownTag;     ///< For key confirmation: Ta of the initiator, Tb of the responder.
        QByteArray expectedPeerTag;
    };

    /// `scalar` must never be reused; only test vectors supply one.
    CPace(Role role, Parameters parameters, QByteArray scalar = ristretto255::generateScalar());

    /// Ya or Yb.
    const QByteArray &publicShare() const { return m_publicShare; }
    /// Returns nullopt if `peerShare` is not a valid point or is the identity.
    std::optional<Output> computeOutput(const QByteArray &peerShare) const;

private:
    Role m_role;
    Parameters m_parameters;
    QByteArray m_scalar;
    QByteArray m_publicShare;
};

} // namespace quadwell::network
