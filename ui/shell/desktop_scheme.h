#pragma once

#include "engine/storage/preferences.h"

namespace quadwell {

/// While `owner` lives, keeps the desktop's light or dark in settings::kDesktopScheme. So the next
/// start's first picture is right without waiting for the desktop.
void followDesktopScheme(Preferences &preferences, QObject &owner);

} // namespace quadwell
