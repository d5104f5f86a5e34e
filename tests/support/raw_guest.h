#pragma once

#include "engine/network/handshake_client.h"
#include "tests/support/other_computer.h"

namespace quadwell::test {

/// Runs the guest's handshake with `host`, whose address is "host", on a network without delay.
/// Returns the encrypted stream, on which a test can send anything, or nullopt on failure.
inline std::optional<network::MessageStream> connectRawGuest(network::SocketFactory &sockets,
                                                             OtherComputer &host,
                                                             const QByteArray &password,
                                                             bool resume = false)
{
    using State = network::HandshakeClient::State;
    network::HandshakeClient client(sockets.connectToHost({"host"}), password, resume);
    State state = State::Negotiating;
    while ((state = client.poll(0)) == State::Negotiating)
        host.poll();
    return state == State::Authenticated ? std::optional(client.takeStream()) : std::nullopt;
}

} // namespace quadwell::test
