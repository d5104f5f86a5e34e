#include "tests/support/virtual_pad.h"

#include <QtCore/qtestsupport_core.h>

#include <SDL_gamecontroller.h>

namespace quadwell::test {

namespace {

int attach(PadFamily family)
{
    if (family == PadFamily::Joystick)
        return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 4, 20, 2);
    // The USB ids of an Xbox 360 pad, a DualShock 4 and a Switch Pro.
    constexpr std::array<Uint16, 3> vendors{0x045E, 0x054C, 0x057E};
    constexpr std::array<Uint16, 3> products{0x028E, 0x05C4, 0x2009};
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = 6,
                                              .nbuttons = 15,
                                              .vendor_id = vendors[int(family)],
                                              .product_id = products[int(family)]};
    return SDL_JoystickAttachVirtualEx(&description);
}

} // namespace

VirtualPad::VirtualPad(Gamepads &pads, PadFamily family)
    : m_pads(pads)
{
    pads.start();
    if (!QTest::qWaitFor([&] { return pads.ready(); }, 30'000))
        qFatal("SDL's gamepad support did not start");
    const int index = attach(family);
    m_device = SDL_JoystickGetDeviceInstanceID(index);
    SDL_JoystickOpen(index);
    if (family == PadFamily::Joystick) {
        set({JoystickPart::Kind::Axis, 3, 0}, true);
    } else {
        release(PadInput::LeftTrigger);
        release(PadInput::RightTrigger);
    }
}

void VirtualPad::set(JoystickPart part, bool down)
{
    constexpr std::array<Uint8, 4> hats{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    constexpr std::array<Sint16, 2> ends{SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX};
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(m_device);
    if (part.kind == JoystickPart::Kind::Axis)
        SDL_JoystickSetVirtualAxis(joystick, part.index, down ? ends[part.direction] : Sint16{});
    else if (part.kind == JoystickPart::Kind::Hat)
        SDL_JoystickSetVirtualHat(joystick, part.index, down ? hats[part.direction] : Uint8{});
    else
        SDL_JoystickSetVirtualButton(joystick, part.index, down ? 1 : 0);
    poll();
}

void VirtualPad::tap(JoystickPart part)
{
    set(part, true);
    set(part, false);
}

void VirtualPad::tap(PadInput input)
{
    press(input);
    release(input);
}

void VirtualPad::push(PadInput input, double amount)
{
    using enum PadInput;
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(m_device);
    const auto setAxis = [joystick](int axis, double value) {
        SDL_JoystickSetVirtualAxis(joystick, axis,
                                   static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
    };
    if (input == StickLeft || input == StickRight)
        setAxis(SDL_CONTROLLER_AXIS_LEFTX, input == StickLeft ? -amount : amount);
    else if (input == StickUp || input == StickDown)
        setAxis(SDL_CONTROLLER_AXIS_LEFTY, input == StickUp ? -amount : amount);
    else if (input == LeftTrigger) // a trigger rests at the low end of its axis
        setAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 2 * amount - 1);
    else if (input == RightTrigger)
        setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 2 * amount - 1);
    else
        SDL_JoystickSetVirtualButton(joystick, static_cast<int>(input), amount > 0 ? 1 : 0);
    poll();
}

void VirtualPad::unplug()
{
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == m_device) {
            SDL_JoystickClose(SDL_JoystickFromInstanceID(m_device));
            SDL_JoystickDetachVirtual(index);
            poll();
            return;
        }
    }
}

void VirtualPad::poll()
{
    if (m_polls)
        m_pads.poll();
}

} // namespace quadwell::test
