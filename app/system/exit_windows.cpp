#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>
#include <process.h>

/// Takes the place of exit(), which kills the other threads and then has each DLL clean up. If one
/// was just ending, MinGW's thread library waits there for ever for a lock that it held.
extern "C" [[noreturn]] void __wrap_exit(int status)
{
    _cexit(); // runs this program's destructors
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), UINT(status));
    std::abort();
}
