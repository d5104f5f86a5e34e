#pragma once

#include "engine/storage/game_settings.h"

/// The window's own settings.
namespace quadwell::settings {

/// Empty follows the desktop.
extern const Setting<QString> kTheme;
/// A Look::Scheme: what the desktop said last.
extern const Setting<int> kDesktopScheme;
extern const Setting<bool> kPatterns;
extern const Setting<bool> kReducedMotion;
/// Empty follows the system.
extern const Setting<QString> kLanguage;
extern const Setting<QByteArray> kGeometry;
extern const Setting<int> kVolume;
extern const Setting<int> kMusicVolume;
extern const Setting<bool> kMusicOn;
/// Silences effects and music alike.
extern const Setting<bool> kMuted;

} // namespace quadwell::settings
