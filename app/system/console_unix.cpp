#include "app/system/console.h"

#include <QSysInfo>

#include <algorithm>
#include <array>

namespace quadwell {

void prepareCommandLineProgram() { }

void tellUser(const QString &text, std::FILE *stream)
{
    std::fputs(qUtf8Printable(text), stream);
}

bool lacksDisplay()
{
    const std::array variables{"DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "QT_QPA_PLATFORM"};
    return QSysInfo::kernelType() != "darwin"
           && std::ranges::all_of(variables, qEnvironmentVariableIsEmpty);
}

} // namespace quadwell
