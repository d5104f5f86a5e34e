#pragma once

#include "ui/input/gamepads.h"

namespace quadwell::test {

/// One of SDL's virtual pads, plugged in for as long as it lives. Every call polls `pads`, so the
/// signals have been sent by the time it returns.
class VirtualPad {
public:
    /// Starts `pads` if need be, which must outlive this.
    explicit VirtualPad(Gamepads &pads, PadFamily family = PadFamily::Xbox);
    ~VirtualPad() { unplug(); }
    VirtualPad(const VirtualPad &) = delete;
    VirtualPad &operator=(const VirtualPad &) = delete;

    void press(PadInput input) { push(input, 1); }
    void release(PadInput input) { push(input, 0); }
    void tap(PadInput input);
    /// Moves a stick or trigger part of the way, from 0 to 1.
    void push(PadInput input, double amount);
    /// Of a Joystick, which has 20 buttons, 2 hats and 4 axes. The last axis rests at its low end.
    void set(JoystickPart part, bool down);
    void tap(JoystickPart part);
    void unplug();

    /// Leaves polling to the timer of `pads`.
    void stopPolling() { m_polls = false; }

private:
    void poll();

    Gamepads &m_pads;
    int m_device = -1;
    bool m_polls = true;
};

} // namespace quadwell::test
