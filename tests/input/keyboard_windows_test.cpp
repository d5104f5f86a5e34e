#include "tests/support/suite.h"
#include "ui/input/keyboard_filter.h"
#include "ui/input/native_keyboard.h"
#include "ui/input/physical_key.h"

#include <QApplication>
#include <QKeyEvent>
#include <qt_windows.h>

using namespace quadwell;

namespace {

/// Hears keys as a game does.
class Listener : public QWidget {
public:
    Listener() { setProperty(KeyboardFilter::kOwnRepeat, true); }

    QStringList heard;

private:
    void keyPressEvent(QKeyEvent *event) override { note('+', *event); }
    void keyReleaseEvent(QKeyEvent *event) override { note('-', *event); }
    void note(char sign, const QKeyEvent &event)
    {
        heard << sign + storedKeyName(physicalKey(event));
    }
};

struct Key {
    BYTE virtualKey;
    BYTE scanCode;
    DWORD flags = 0;

    void press() const { keybd_event(virtualKey, scanCode, flags, 0); }
    void release() const { keybd_event(virtualKey, scanCode, flags | KEYEVENTF_KEYUP, 0); }
    void tap() const
    {
        press();
        release();
    }
};

constexpr Key kLeftShift{VK_LSHIFT, 0x2A};
constexpr Key kLeftArrow{VK_LEFT, 0x4B, KEYEVENTF_EXTENDEDKEY};

} // namespace

class WindowsKeyboardTest : public QObject {
    Q_OBJECT

    /// All that came before a last key.
    QString heard()
    {
        Key{VK_F9, 0x43}.tap();
        const bool complete = QTest::qWaitFor([this] { return m_window.heard.endsWith("-F9"); });
        const QStringList all = std::exchange(m_window.heard, {});
        return all.mid(0, all.size() - (complete ? 2 : 0)).join(", ");
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_window.show();
        m_window.activateWindow();
        m_window.setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&m_window, 60'000));
    }

    void keysAreKnownByPosition()
    {
        Key{'Y', 0x2C}.tap(); // as on a German keyboard
        Key{'Q', 0x1E}.tap(); // and a French one
        Key{VK_DIVIDE, 0x35, KEYEVENTF_EXTENDEDKEY}.tap();
        Key{VK_LEFT, 0x4B}.tap();
        kLeftArrow.tap();
        QCOMPARE(heard(), "+Z, -Z, +A, -A, +Num+/, -Num+/, +Num+4, -Num+4, +Left, -Left");
    }

    void aHeldKeyIsOnePressWhateverTheModifiersDo()
    {
        kLeftShift.press();
        kLeftArrow.press();
        kLeftArrow.press();
        kLeftShift.release();
        kLeftArrow.press();
        kLeftArrow.press();
        kLeftArrow.release();
        QCOMPARE(heard(), "+Left Shift, +Left, -Left Shift, -Left");
    }

    void twoPlayersCanHoldAShiftOrACtrlEach()
    {
        for (const auto &[left, right, name] :
             {std::tuple(kLeftShift, Key{VK_RSHIFT, 0x36, KEYEVENTF_EXTENDEDKEY}, "Shift"),
              std::tuple(Key{VK_LCONTROL, 0x1D}, Key{VK_RCONTROL, 0x1D, KEYEVENTF_EXTENDEDKEY},
                         "Ctrl")}) {
            left.press();
            right.press();
            left.release();
            const QString before = heard();
            right.release();
            // Windows itself reports the first Shift's release only with the second's.
            QStringList all = (before + ", " + heard()).split(", ");
            std::sort(all.begin() + std::min<qsizetype>(2, all.size()), all.end());
            QCOMPARE(all.join(", "), QString("+Left %1, +Right %1, -Left %1, -Right %1").arg(name));
        }
    }

    void aKeypadKeyIsReleasedThoughItsMeaningChanged()
    {
        Key{VK_NUMPAD4, 0x4B}.press();
        Key{VK_LEFT, 0x4B}.release();
        QCOMPARE(heard(), "+Num+4, -Num+4");
    }

    void aKeyIsLabelledByTheLayout()
    {
        const UINT letter = MapVirtualKeyW(0x2C, MAPVK_VSC_TO_VK);
        QCOMPARE(keyTextAt(keyPosition(0x2C)).toUpper(),
                 QChar(MapVirtualKeyW(letter, MAPVK_VK_TO_CHAR)).toUpper());
    }

private:
    KeyboardFilter m_filter;
    Listener m_window;
};

QUADWELL_SUITE_IN(WindowsKeyboardTest, QApplication)
#include "keyboard_windows_test.moc"
