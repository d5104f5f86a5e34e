#pragma once

#include "ui/input/pad_input.h"

#include <QEvent>

namespace quadwell {

/// A pad's press or release, sent to the widget that has the keyboard.
class PadEvent : public QEvent {
public:
    static constexpr auto kType = Type(User + 1);

    PadEvent(int slot, PadInput padInput, bool isDown)
        : QEvent(kType)
        , pad(slot)
        , input(padInput)
        , down(isDown)
    {
        ignore();
    }

    /// The same for a press and its release, and like no key's.
    quint64 source() const { return quint64(pad + 1) << 32 | quint64(input); }

    int pad;
    PadInput input;
    bool down;
};

/// If the widget does not accept the event, the press works the menus as an arrow, Enter or Escape.
void deliverPadInput(int pad, PadInput input, bool down, PadFamily family);

} // namespace quadwell
