#include "ui/input/native_keyboard.h"

#include <QGuiApplication>

quint32 quadwell::keyPosition(quint32 nativeScanCode)
{
    // X11 and Wayland number the keys alike.
    const QString platform = QGuiApplication::platformName();
    const bool known =
        platform == "xcb" || platform.startsWith("wayland") || platform == "offscreen";
    return known ? nativeScanCode : 0;
}

#if defined(QUADWELL_X11) && QT_CONFIG(xcb)
// After Qt: these define macros with everyday names.
#include <X11/XKBlib.h>
#include <xkbcommon/xkbcommon.h>

namespace quadwell {
namespace {

Display *display()
{
    if (QGuiApplication::platformName() != "xcb")
        return nullptr;
    auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? x11->display() : nullptr;
}

} // namespace

bool mendKeyEvents(QObject & /*owner*/)
{
    return display() != nullptr && XkbSetDetectableAutoRepeat(display(), True, nullptr) != 0;
}

QString keyTextAt(quint32 position)
{
    XkbStateRec state{};
    if (display() == nullptr || XkbGetState(display(), XkbUseCoreKbd, &state) != Success)
        return {};
    // Xlib's own copy of the map goes stale, because Qt takes the events that would refresh it.
    XkbDescPtr map = XkbGetMap(display(), XkbKeySymsMask, XkbUseCoreKbd);
    if (map == nullptr)
        return {};
    const int groups = XkbKeyNumGroups(map, position);
    const char32_t character =
        groups == 0 ? 0
                    : xkb_keysym_to_utf32(XkbKeySymEntry(map, position, 0, state.group % groups));
    XkbFreeKeyboard(map, 0, True);
    return character > ' ' ? QString::fromUcs4(&character, 1) : QString();
}

void resetIdleTime()
{
    if (display() == nullptr)
        return;
    XResetScreenSaver(display());
    XFlush(display());
}

} // namespace quadwell

#else

namespace quadwell {

bool mendKeyEvents(QObject & /*owner*/)
{
    return false;
}

QString keyTextAt(quint32 /*position*/)
{
    return {};
}

void resetIdleTime() { }

} // namespace quadwell

#endif
