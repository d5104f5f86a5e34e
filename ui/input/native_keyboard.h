#pragma once

#include <QString>

class QObject;

/// What Qt does not offer of the system's keyboard. A position is X11's number for a key.
namespace quadwell {

/// Does what the system needs for each press and release to arrive once, while `owner` lives.
/// True if a held key then repeats as presses with no release between, not all of them flagged.
bool mendKeyEvents(QObject &owner);
/// 0 if unknown.
quint32 keyPosition(quint32 nativeScanCode);
/// What the key types in the current layout; empty if unknown.
QString keyTextAt(quint32 position);
/// Restarts the desktop's idle timers, as a key press would. On Windows that excludes the
/// screensaver's; ScreenSaverGuard covers it.
void resetIdleTime();

} // namespace quadwell
