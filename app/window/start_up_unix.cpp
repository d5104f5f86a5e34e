#include "app/window/start_up.h"

#include <dlfcn.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace quadwell {

std::future<void> prepareFonts()
{
    // Looked up, so that it is the copy of fontconfig that Qt uses, if Qt uses one.
    const auto initialize = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "FcInit"));
    if (initialize == nullptr)
        return {};
    return std::async(std::launch::async, [initialize] { initialize(); });
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace quadwell
