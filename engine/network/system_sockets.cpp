#include "engine/network/system_sockets.h"

#include "engine/network/trouble.h"

#include <QLibrary>

namespace quadwell::network {

Result<SocketFactory *> systemSockets()
{
    QLibrary module(QCoreApplication::applicationDirPath() + "/" QUADWELL_SOCKETS_MODULE);
    if (const auto entry =
            reinterpret_cast<SocketFactory *(*)()>(module.resolve("quadwellSockets")))
        return {entry()};
    return {.error = Trouble{Trouble::Kind::NoModule, module.errorString()}.explanation()};
}

} // namespace quadwell::network
