#pragma once

#include "ui/input/bindings.h"

#include <QList>

/// What is down, whichever widget had the keyboard when it was pressed.
namespace quadwell {

struct HeldControl {
    quint64 source = 0; ///< The same for a press and its release.
    Control control;
    int pad = 0;
};

/// In the order of pressing.
const QList<HeldControl> &heldControls();
void notePress(const HeldControl &held);
void noteRelease(quint64 source);
void forgetHeldKeys();
/// Whether the latest press came from a pad.
bool padPressedLast();

} // namespace quadwell
