#include "ui/sdl/sdl.h"

#include <QLibrary>

#include <optional>

namespace quadwell {
namespace {

std::optional<Sdl> findFunctions()
{
    Sdl found;
#ifdef Q_OS_LINUX
    QLibrary library("libSDL2-2.0.so.0");
    bool complete = true;
    const auto find = [&]<class Function>(Function &function, const char *name) {
        if (complete) // or the first error would be overwritten
            function = reinterpret_cast<Function>(library.resolve(name));
        complete = function != nullptr;
    };
#define QUADWELL_SDL_FIND(name) find(found.name, "SDL_" #name);
    QUADWELL_SDL_FUNCTIONS(QUADWELL_SDL_FIND)
    if (!complete) {
        qWarning("quadwell: no sound or gamepads: %s", qUtf8Printable(library.errorString()));
        return std::nullopt;
    }
#else
#define QUADWELL_SDL_FIND(name) found.name = &SDL_##name;
    QUADWELL_SDL_FUNCTIONS(QUADWELL_SDL_FIND)
#endif
    return found;
}

/// Hints have no lock, so all are set before any thread can use SDL.
std::optional<Sdl> withHints(const std::optional<Sdl> &found)
{
    if (found) {
        found->SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Quadwell");
        found->SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or the process would ignore SIGTERM
        found->SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // it cannot see our window
        found->SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // buttons play by position
    }
    return found;
}

const std::optional<Sdl> &functions()
{
    static const std::optional<Sdl> once = withHints(findFunctions());
    return once;
}

} // namespace

bool loadSdl()
{
    return functions().has_value();
}

const Sdl &sdl()
{
    return *functions();
}

} // namespace quadwell
