#include "ui/input/key_mender_windows.h"

#include <QGuiApplication>
#include <QWindow>

namespace quadwell {
namespace {

constexpr quint32 kLeftShift = 0x2A;
constexpr quint32 kRightShift = 0x36;
constexpr quint32 kLeftCtrl = 0x1D;
constexpr quint32 kRightAlt = KF_EXTENDED | 0x38;

quint32 scanCodeOf(const MSG &message)
{
    return HIWORD(message.lParam) & (KF_EXTENDED | 0xFF);
}

WPARAM sidedKeyOf(const MSG &message)
{
    const bool right = (scanCodeOf(message) & KF_EXTENDED) != 0;
    switch (message.wParam) {
    case VK_SHIFT:
        return (scanCodeOf(message) & 0xFF) == kRightShift ? VK_RSHIFT : VK_LSHIFT;
    case VK_CONTROL:
        return right ? VK_RCONTROL : VK_LCONTROL;
    case VK_MENU:
        return right ? VK_RMENU : VK_LMENU;
    default:
        return message.wParam;
    }
}

int heldModifiers()
{
    int bits = 0;
    for (const int key : {VK_SHIFT, VK_CONTROL, VK_MENU, VK_LWIN, VK_RWIN})
        bits = bits * 2 + int(GetKeyState(key) < 0);
    return bits;
}

/// AltGr comes as a left Ctrl and a right Alt in the same instant.
bool announcesAltGr(const MSG &message)
{
    MSG next{};
    return scanCodeOf(message) == kLeftCtrl
           && PeekMessageW(&next, message.hwnd, WM_KEYDOWN, WM_SYSKEYDOWN, PM_NOREMOVE) != FALSE
           && scanCodeOf(next) == kRightAlt && next.time == message.time;
}

} // namespace

KeyMender::KeyMender(QObject *parent)
    : QObject(parent)
{
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [this] { m_held.clear(); });
}

bool KeyMender::nativeEventFilter(const QByteArray & /*type*/, void *message, qintptr * /*result*/)
{
    MSG &key = *static_cast<MSG *>(message);
    const bool down = key.message == WM_KEYDOWN || key.message == WM_SYSKEYDOWN;
    const bool up = key.message == WM_KEYUP || key.message == WM_SYSKEYUP;
    // An input method or a program that types text has no key behind it.
    if ((!down && !up) || key.wParam == VK_PROCESSKEY || key.wParam == VK_PACKET
        || scanCodeOf(key) == 0)
        return false;
    key.wParam = sidedKeyOf(key);
    if (down)
        return dropsPress(key);
    mendRelease(key);
    return false;
}

bool KeyMender::dropsPress(MSG &message)
{
    if (announcesAltGr(message))
        return true;
    const auto first = m_held.constFind(scanCodeOf(message));
    if ((HIWORD(message.lParam) & KF_REPEAT) == 0 || first == m_held.cend()) {
        m_held[scanCodeOf(message)] = {message.wParam, heldModifiers()};
        return false;
    }
    return first->virtualKey != message.wParam || first->modifiers != heldModifiers();
}

void KeyMender::mendRelease(MSG &message)
{
    const quint32 code = scanCodeOf(message);
    if (m_held.contains(code))
        message.wParam = m_held.take(code).virtualKey;
    // Of two Shifts that are down, Windows reports only the later release.
    const quint32 other = code == kLeftShift ? kRightShift : kLeftShift;
    if ((code == kLeftShift || code == kRightShift) && m_held.contains(other)
        && GetKeyState(int(m_held[other].virtualKey)) >= 0)
        PostMessageW(message.hwnd, WM_KEYUP, VK_SHIFT, MAKELONG(1, KF_UP | KF_REPEAT | other));
}

} // namespace quadwell
