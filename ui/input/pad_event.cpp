#include "ui/input/pad_event.h"

#include "ui/input/held_controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace quadwell {
namespace {

int menuKeyOf(PadInput input, PadFamily family)
{
    // Nintendo's A, which confirms, is where the others have B.
    const bool swapped = family == PadFamily::Nintendo;
    switch (input) {
    case PadInput::DpadUp:
    case PadInput::StickUp:
        return Qt::Key_Up;
    case PadInput::DpadDown:
    case PadInput::StickDown:
        return Qt::Key_Down;
    case PadInput::DpadLeft:
    case PadInput::StickLeft:
        return Qt::Key_Left;
    case PadInput::DpadRight:
    case PadInput::StickRight:
        return Qt::Key_Right;
    case PadInput::A:
        return swapped ? Qt::Key_Escape : Qt::Key_Return;
    case PadInput::Start:
        return Qt::Key_Return;
    case PadInput::B:
        return swapped ? Qt::Key_Return : Qt::Key_Escape;
    case PadInput::RightShoulder:
        return Qt::Key_Tab;
    case PadInput::LeftShoulder:
        return Qt::Key_Backtab;
    default:
        return 0;
    }
}

QWidget *receiver()
{
    QWidget *popup = QApplication::activePopupWidget();
    if (popup == nullptr)
        return QApplication::focusWidget();
    return popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
}

} // namespace

void deliverPadInput(int pad, PadInput input, bool down, PadFamily family)
{
    PadEvent event(pad, input, down);
    if (down)
        notePress({event.source(), {Control::Device::Pad, int(input)}, pad});
    else
        noteRelease(event.source());
    if (receiver() != nullptr)
        QApplication::sendEvent(receiver(), &event);
    const int key = menuKeyOf(input, family);
    if (event.isAccepted() || !down || key == 0 || receiver() == nullptr)
        return;
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
    QApplication::sendEvent(receiver(), &press);
}

} // namespace quadwell
