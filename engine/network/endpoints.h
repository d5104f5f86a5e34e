#pragma once

#include "engine/network/sockets.h"

namespace quadwell::network {

/// "HOST", "HOST:PORT" or "[IPV6]:PORT", as people type or paste it.
std::optional<Endpoint> parseEndpoint(const QString &typed);
/// Without the usual port.
QString textOf(const Endpoint &endpoint);

} // namespace quadwell::network
