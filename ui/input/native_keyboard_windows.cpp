#include "ui/input/native_keyboard.h"

#include "ui/input/key_mender_windows.h"

#include <QGuiApplication>
#include <qt_windows.h>

#include <array>

namespace quadwell {
namespace {

constexpr quint32 kExtended = 0x100;
/// Up to F12, a position is the scan code and this.
constexpr quint32 kOffset = 8;
constexpr quint32 kF12 = 0x58;

constexpr auto kOtherPositions = std::to_array<std::pair<quint32, quint32>>({
    {0x59, 125},             // keypad =
    {0x73, 97},              // beside the right Shift
    {0x7D, 132},             // yen
    {kExtended | 0x1D, 105}, // right Ctrl
    {kExtended | 0x35, 106}, // keypad /
    {kExtended | 0x36, 62},  // right Shift, as input methods and Wine send it
    {kExtended | 0x38, 108}, // right Alt
    {kExtended | 0x5B, 133}, // left Windows
    {kExtended | 0x5C, 134}, // right Windows
});

/// The other platform is the tests' "offscreen", where keys come with their positions.
bool onDesktop()
{
    return QGuiApplication::platformName() == "windows";
}

quint32 scanCodeAt(quint32 position)
{
    const auto *other =
        std::ranges::find(kOtherPositions, position, &std::pair<quint32, quint32>::second);
    return other != kOtherPositions.end() ? other->first : position - kOffset;
}

} // namespace

bool mendKeyEvents(QObject &owner)
{
    qApp->installNativeEventFilter(new KeyMender(&owner));
    return false;
}

quint32 keyPosition(quint32 nativeScanCode)
{
    if (!onDesktop())
        return nativeScanCode;
    // Qt 6.5 marks an extended key with 0xE000 instead.
    const quint32 code =
        nativeScanCode > 0xFF ? kExtended | (nativeScanCode & 0xFF) : nativeScanCode;
    if (code != 0 && code <= kF12)
        return code + kOffset;
    const auto *other =
        std::ranges::find(kOtherPositions, code, &std::pair<quint32, quint32>::first);
    return other != kOtherPositions.end() ? other->second : 0;
}

QString keyTextAt(quint32 position)
{
    if (!onDesktop())
        return {};
    constexpr UINT leaveDeadKeysAlone = 4;
    const UINT code = scanCodeAt(position);
    const std::array<BYTE, 256> nothingHeld{};
    std::array<wchar_t, 8> text{};
    const int length = ToUnicode(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), code, nothingHeld.data(),
                                 text.data(), int(text.size()), leaveDeadKeysAlone);
    // The length of a dead key's accent is negative.
    return QString::fromWCharArray(text.data(), std::abs(length)).trimmed();
}

void resetIdleTime()
{
    SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

} // namespace quadwell
