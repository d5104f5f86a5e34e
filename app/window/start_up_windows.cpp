#include "app/window/start_up.h"

namespace quadwell {

std::future<void> prepareFonts()
{
    return {}; // the system has them ready
}

void releaseFreedMemory() { }

} // namespace quadwell
