#include "engine/network/cpace.h"

#include "engine/formats/leb128.h"

#include <algorithm>

namespace quadwell::network {
namespace {

constexpr char kDomainSeparator[] = "CPaceRistretto255"; // DSI
constexpr qsizetype kSha512BlockBytes = 128;

/// lv_cat: each field preceded by its length in LEB128.
QByteArray concatenateWithLengths(std::initializer_list<QByteArray> fields)
{
    QByteArray encoded;
    for (const QByteArray &field : fields) {
        appendLeb128(encoded, field.size());
        encoded += field;
    }
    return encoded;
}

QByteArray computeGenerator(const CPace::Parameters &parameters)
{
    // The padding and its length byte fill the hash's first block.
    const QByteArray prefix = concatenateWithLengths({kDomainSeparator, parameters.password});
    const QByteArray padding(std::max<qsizetype>(0, kSha512BlockBytes - prefix.size() - 1), '\0');
    return ristretto255::mapHashToPoint(computeSha512(
        prefix + concatenateWithLengths({padding, parameters.channelId, parameters.sessionId})));
}

} // namespace

CPace::CPace(Role role, Parameters parameters, QByteArray scalar)
    : m_role(role)
    , m_parameters(std::move(parameters))
    , m_scalar(std::move(scalar))
    // The identity has negligible probability, and the peer rejects an empty share.
    , m_publicShare(ristretto255::multiplyPoint(m_scalar, computeGenerator(m_parameters))
                        .value_or(QByteArray()))
{
}

std::optional<CPace::Output> CPace::computeOutput(const QByteArray &peerShare) const
{
    const std::optional<QByteArray> sharedPoint = ristretto255::multiplyPoint(m_scalar, peerShare);
    if (!sharedPoint)
        return std::nullopt;
    const bool isInitiator = m_role == Role::Initiator;
    const QByteArray initiatorMessage = concatenateWithLengths(
        {isInitiator ? m_publicShare : peerShare, m_parameters.initiatorData});
    const QByteArray responderMessage = concatenateWithLengths(
        {isInitiator ? peerShare : m_publicShare, m_parameters.responderData});
    const QByteArray sessionKey =
        computeSha512(concatenateWithLengths({QByteArray(kDomainSeparator) + "_ISK",
                                              m_parameters.sessionId, *sharedPoint})
                      + initiatorMessage + responderMessage);
    const QByteArray macKey = computeSha512("CPaceMac" + m_parameters.sessionId + sessionKey);
    return Output{sessionKey,
                  computeHmacSha512(macKey, isInitiator ? initiatorMessage : responderMessage),
                  computeHmacSha512(macKey, isInitiator ? responderMessage : initiatorMessage)};
}

} // namespace quadwell::network
