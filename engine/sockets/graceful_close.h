#pragma once

#include <memory>

class QTcpSocket;

namespace quadwell::network {

/// Sends the remaining bytes and a FIN, and then discards input until the peer closes or a timeout
/// expires. A plain close() answers further input with a reset, which makes the peer discard the
/// bytes that it has not read yet. Returns at once; the application waits when it exits.
void closeGracefully(std::unique_ptr<QTcpSocket> socket);

} // namespace quadwell::network
