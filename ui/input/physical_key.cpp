#include "ui/input/physical_key.h"

#include "ui/input/native_keyboard.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <array>

namespace quadwell {
namespace {

struct KeyRow {
    quint32 firstPosition;
    QLatin1String keys;
    int flags = 0;
};

// A printable key's Qt::Key is its ASCII code.
constexpr int kKeypad = Qt::KeypadModifier;
constexpr std::array kKeyRows{
    KeyRow{10, QLatin1String("1234567890-=")},
    KeyRow{24, QLatin1String("QWERTYUIOP[]")},
    KeyRow{38, QLatin1String("ASDFGHJKL;'`")},
    KeyRow{51, QLatin1String("\\ZXCVBNM,./")},
    KeyRow{94, QLatin1String("<")},     // ISO, beside the left Shift
    KeyRow{97, QLatin1String("_")},     // Japanese and Brazilian, beside the right Shift
    KeyRow{132, QLatin1String("\xA5")}, // Japanese yen
    KeyRow{63, QLatin1String("*"), kKeypad},
    KeyRow{79, QLatin1String("789-456+1230."), kKeypad},
    KeyRow{106, QLatin1String("/"), kKeypad},
    KeyRow{125, QLatin1String("="), kKeypad}};
constexpr quint32 kTabPosition = 23; // Shift makes it Backtab

constexpr auto kKeypadMeanings = std::to_array<std::pair<char, int>>({{'0', Qt::Key_Insert},
                                                                      {'1', Qt::Key_End},
                                                                      {'2', Qt::Key_Down},
                                                                      {'3', Qt::Key_PageDown},
                                                                      {'4', Qt::Key_Left},
                                                                      {'5', Qt::Key_Clear},
                                                                      {'6', Qt::Key_Right},
                                                                      {'7', Qt::Key_Home},
                                                                      {'8', Qt::Key_Up},
                                                                      {'9', Qt::Key_PageUp},
                                                                      {'.', Qt::Key_Delete}});

// Bits that no Qt::Key uses.
constexpr int kLeft = 0x02000000;
constexpr int kRight = 0x04000000;

struct Modifier {
    int key;
    const char *name; ///< QKeySequence cannot spell a modifier that stands alone.
    quint32 position = 0;
};

constexpr auto kModifiers = std::to_array<Modifier>({
    {Qt::Key_Shift, "Shift"},
    {Qt::Key_Shift | kLeft, "Left Shift", 50},
    {Qt::Key_Shift | kRight, "Right Shift", 62},
    {Qt::Key_Control, "Ctrl"},
    {Qt::Key_Control | kLeft, "Left Ctrl", 37},
    {Qt::Key_Control | kRight, "Right Ctrl", 105},
    {Qt::Key_Alt, "Alt"},
    {Qt::Key_Alt | kLeft, "Left Alt", 64},
    {Qt::Key_Alt | kRight, "Right Alt", 108},
    {Qt::Key_Alt | kRight, "AltGr"},
    {Qt::Key_Meta, "Meta"},
    {Qt::Key_Meta | kLeft, "Left Meta", 133},
    {Qt::Key_Meta | kRight, "Right Meta", 134},
});

/// Wayland does not show its layout to a Qt program, so labels are learnt from typing.
QHash<int, QString> &seenLabels()
{
    static QHash<int, QString> labels;
    return labels;
}

QString spell(int key, QKeySequence::SequenceFormat format)
{
    for (const Modifier &modifier : kModifiers) {
        if (key == modifier.key)
            return modifier.name;
    }
    return QKeySequence(key).toString(format);
}

} // namespace

int physicalKey(const QKeyEvent &event)
{
    const quint32 code = keyPosition(event.nativeScanCode());
    for (const KeyRow &row : kKeyRows) {
        if (code < row.firstPosition || code >= row.firstPosition + row.keys.size())
            continue;
        const int key = row.keys[code - row.firstPosition].unicode() | row.flags;
        if (event.modifiers() == Qt::NoModifier && !event.text().isEmpty())
            seenLabels()[key] = event.text().toUpper();
        return key;
    }
    for (const Modifier &modifier : kModifiers) {
        if (code != 0 && code == modifier.position)
            return modifier.key;
    }
    if (code == kTabPosition)
        return Qt::Key_Tab;
    if (event.key() == Qt::Key_AltGr)
        return Qt::Key_Alt | kRight;
    const bool keypadDigit =
        event.modifiers().testFlag(Qt::KeypadModifier) && event.key() < Qt::Key_Escape;
    return keypadDigit ? event.key() | kKeypad : event.key();
}

int generalKey(int key)
{
    for (const auto &[digit, meaning] : kKeypadMeanings) {
        if (key == (digit | kKeypad))
            return meaning;
    }
    return key & ~(kLeft | kRight);
}

quint32 keyIdentity(const QKeyEvent &event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(event.key()) | 1U << 31;
}

QString storedKeyName(int key)
{
    return key == 0 ? QString() : spell(key, QKeySequence::PortableText);
}

int parseKeyName(const QString &name)
{
    for (const Modifier &modifier : kModifiers) {
        if (name.compare(modifier.name, Qt::CaseInsensitive) == 0)
            return modifier.key;
    }
    if (name.compare("Num+,", Qt::CaseInsensitive) == 0) // the decimal key of many layouts
        return '.' | kKeypad;
    const QKeySequence sequence = QKeySequence::fromString(name);
    if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown
        || (sequence[0].keyboardModifiers() & ~Qt::KeypadModifier) != 0)
        return 0;
    return sequence[0].toCombined();
}

QString keyLabel(int key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QChar(0x2190 + key - Qt::Key_Left); // the arrows, in the same order
    if ((key & kLeft) != 0)
        return QCoreApplication::translate("Keys", "Left %1", "Shift, Ctrl or Alt; keep it short")
            .arg(keyLabel(generalKey(key)));
    if ((key & kRight) != 0)
        return QCoreApplication::translate("Keys", "Right %1", "Shift, Ctrl or Alt; keep it short")
            .arg(keyLabel(generalKey(key)));
    for (const KeyRow &row : kKeyRows) {
        const qsizetype index = key < 256 && row.flags == 0 ? row.keys.indexOf(QChar(key)) : -1;
        if (index < 0)
            continue;
        const QString printed = keyTextAt(row.firstPosition + index).toUpper();
        return printed.isEmpty() ? seenLabels().value(key, QChar(key)) : printed;
    }
    return spell(key, QKeySequence::NativeText);
}

} // namespace quadwell
