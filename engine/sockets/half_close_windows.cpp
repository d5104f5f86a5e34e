#include "engine/sockets/half_close.h"

#include <winsock2.h>

namespace quadwell::network {

void shutDownSending(qintptr socketDescriptor)
{
    ::shutdown(SOCKET(socketDescriptor), SD_SEND);
}

} // namespace quadwell::network
