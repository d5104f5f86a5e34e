#pragma once

#include <QString>

class QKeyEvent;

/// A physical key is named by the Qt::Key that it has on a US keyboard, so the same keys play
/// under every layout, and with Shift down.
namespace quadwell {

/// Falls back on the event's key() where there is no scan code, or on an unknown platform.
int physicalKey(const QKeyEvent &event);
/// What a key stands for while it has no binding of its own: Shift for Left Shift, ← for the
/// keypad's 4. Other keys stand for themselves.
int generalKey(int key);
/// The same for a press and its release, whatever the modifiers do between them.
quint32 keyIdentity(const QKeyEvent &event);

/// Untranslated, for settings. 0 stands for no key.
QString storedKeyName(int key);
int parseKeyName(const QString &name);
/// What the key prints in the current layout.
QString keyLabel(int key);

} // namespace quadwell
