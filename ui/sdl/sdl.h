#pragma once

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H // unused, and slow to parse
#include <SDL.h>

// clang-format off
#define QUADWELL_SDL_FUNCTIONS(F) \
    F(AudioInit) F(AudioQuit) F(GetAudioDeviceStatus) F(GetNumAudioDevices) F(OpenAudioDevice) \
    F(PauseAudioDevice) \
    F(GameControllerClose) F(GameControllerFromInstanceID) F(GameControllerGetType) \
    F(GameControllerGetVendor) F(GameControllerMapping) F(GameControllerOpen) F(IsGameController) \
    F(JoystickClose) F(JoystickFromInstanceID) F(JoystickGetAxisInitialState) \
    F(JoystickGetDeviceInstanceID) F(JoystickNumButtons) F(JoystickOpen) F(NumJoysticks) \
    F(InitSubSystem) F(QuitSubSystem) F(PollEvent) F(SetHint) F(TLSCleanup) F(free)
// clang-format on

namespace quadwell {

/// SDL's functions, without their prefix. On Linux SDL brings some thirty other libraries, which
/// the first picture should not wait for, so the program does not link it.
struct Sdl {
    // NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration
#define QUADWELL_SDL_MEMBER(name) decltype(&SDL_##name) name = nullptr;
    QUADWELL_SDL_FUNCTIONS(QUADWELL_SDL_MEMBER)
#undef QUADWELL_SDL_MEMBER
};

/// Whether SDL can be used. The first call is slow: make it off the UI thread.
bool loadSdl();
/// Only after loadSdl() has succeeded.
const Sdl &sdl();

} // namespace quadwell
