#include "app/system/console.h"

#include <qt_windows.h>

#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>

namespace quadwell {
namespace {

/// A console would write "\r\n" itself, and needs text mode for Ctrl+Z to end the input.
void keepBytes(std::FILE *stream)
{
    if (_isatty(_fileno(stream)) == 0)
        _setmode(_fileno(stream), _O_BINARY);
}

bool isRedirected(std::FILE *stream)
{
    const DWORD type =
        GetFileType(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

bool writeToParentConsole(const std::wstring &text)
{
    if (AttachConsole(ATTACH_PARENT_PROCESS) == FALSE)
        return false;
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                 OPEN_EXISTING, 0, nullptr);
    DWORD written = 0;
    WriteConsoleW(console, text.data(), DWORD(text.size()), &written, nullptr);
    CloseHandle(console);
    return written > 0;
}

} // namespace

void prepareCommandLineProgram()
{
    for (std::FILE *stream : {stdin, stdout, stderr})
        keepBytes(stream);
    // The code page belongs to the console, which outlives this program.
    static const UINT before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != FALSE)
        std::atexit([] { SetConsoleOutputCP(before); });
    timeBeginPeriod(1); // or a wait ends only every 15.6 ms
}

void tellUser(const QString &text, std::FILE *stream)
{
    if (isRedirected(stream)) {
        keepBytes(stream);
        std::fputs(qUtf8Printable(text), stream);
    } else if (const std::wstring wide = text.toStdWString(); !writeToParentConsole(wide)) {
        MessageBoxW(nullptr, wide.c_str(), L"Quadwell",
                    stream == stdout ? MB_ICONINFORMATION : MB_ICONERROR);
    }
}

bool lacksDisplay()
{
    return false;
}

} // namespace quadwell
