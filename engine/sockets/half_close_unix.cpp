#include "engine/sockets/half_close.h"

#include <sys/socket.h>

namespace quadwell::network {

void shutDownSending(qintptr socketDescriptor)
{
    ::shutdown(int(socketDescriptor), SHUT_WR);
}

} // namespace quadwell::network
