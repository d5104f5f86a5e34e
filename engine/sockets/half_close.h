#pragma once

#include <QtGlobal>

namespace quadwell::network {

/// Sends a FIN and leaves the socket open for reading, which QTcpSocket cannot do.
void shutDownSending(qintptr socketDescriptor);

} // namespace quadwell::network
