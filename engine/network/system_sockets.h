#pragma once

#include "engine/io/result.h"
#include "engine/network/sockets.h"

namespace quadwell::network {

/// The real network. It is a module of its own, so Qt Network is not loaded before this is called.
Result<SocketFactory *> systemSockets();

} // namespace quadwell::network
