#include "ui/shell/key_caps.h"

#include "ui/input/held_controls.h"
#include "ui/input/pad_event.h"

#include <QWidget>

namespace quadwell {

using Device = Control::Device;

KeyCaps::KeyCaps(Services &services, QWidget &board)
    : m_services(services)
    // The press that opened the screen is usually still down.
    , m_onPad(!heldControls().isEmpty() && heldControls().last().control.device == Device::Pad)
{
    board.installEventFilter(this);
}

Bindings KeyCaps::bindings() const
{
    return {m_services.preferences(), Profile::Solo};
}

QString KeyCaps::of(Action action, const Bindings &bindings) const
{
    for (int slot = 0; slot < Bindings::kSlots; ++slot) {
        const Control control = bindings.at(action, slot);
        if (control.device == (m_onPad ? Device::Pad : Device::Keyboard))
            return control.label(m_services.pads.family(0));
    }
    return {};
}

bool KeyCaps::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool pad = event->type() == PadEvent::kType;
    const bool key = event->type() == QEvent::KeyPress && event->spontaneous();
    if ((pad || key) && std::exchange(m_onPad, pad) != pad)
        Q_EMIT changed();
    return false;
}

} // namespace quadwell
