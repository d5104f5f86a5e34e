#include "ui/input/held_controls.h"

#include <algorithm>

namespace quadwell {
namespace {

QList<HeldControl> &list()
{
    static QList<HeldControl> controls;
    return controls;
}

Control::Device &lastDevice()
{
    static Control::Device device = Control::Device::Keyboard;
    return device;
}

} // namespace

const QList<HeldControl> &heldControls()
{
    return list();
}

void notePress(const HeldControl &held)
{
    lastDevice() = held.control.device;
    if (std::ranges::count(list(), held.source, &HeldControl::source) == 0)
        list() << held;
}

void noteRelease(quint64 source)
{
    list().removeIf([source](const HeldControl &held) { return held.source == source; });
}

bool padPressedLast()
{
    return lastDevice() == Control::Device::Pad;
}

void forgetHeldKeys()
{
    lastDevice() = Control::Device::Keyboard;
    list().removeIf(
        [](const HeldControl &held) { return held.control.device == Control::Device::Keyboard; });
}

} // namespace quadwell
