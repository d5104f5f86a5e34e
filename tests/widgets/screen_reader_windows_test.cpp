#include "tests/support/suite.h"
#include "ui/widgets/announce.h"

#include <QAccessible>
#include <QApplication>
#include <QWidget>
#include <qt_windows.h>

using namespace quadwell;

class WindowsScreenReaderTest : public QObject {
    Q_OBJECT

    /// Records the events that Qt's Windows plugin speaks, and those for which it plays a sound.
    static void recordEvent(QAccessibleEvent *event)
    {
        if (event->type() == QAccessible::Alert)
            s_output << "system sound";
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            s_output << static_cast<QAccessibleAnnouncementEvent *>(event)->message();
#else
        if (event->type() == QAccessible::ValueChanged && event->accessibleInterface() != nullptr) {
            const QVariant value = static_cast<QAccessibleValueChangeEvent *>(event)->value();
            if (value.typeId() == QMetaType::QString)
                s_output << value.toString();
        }
#endif
    }

    static inline QStringList s_output;
    QWidget m_window;

private Q_SLOTS:
    void initTestCase()
    {
        m_window.show();
        // Qt activates accessibility at a screen reader's first WM_GETOBJECT.
        SendMessageW(reinterpret_cast<HWND>(m_window.winId()), WM_GETOBJECT, 0, OBJID_CLIENT);
        QVERIFY(QAccessible::isActive());
        QAccessible::installUpdateHandler(recordEvent);
    }
    void cleanupTestCase() { QAccessible::installUpdateHandler(nullptr); }
    void init() { s_output.clear(); }

    void speaksEachTextWithoutSound()
    {
        announce(&m_window, "Quad");
        QTRY_COMPARE(s_output, QStringList{"Quad"});
        announce(&m_window, "Quad");
        QTRY_COMPARE(s_output, (QStringList{"Quad", "Quad"}));
    }

    void joinsSimultaneousTexts()
    {
        announce(&m_window, "Quad");
        announce(&m_window, "Level 2");
        QTRY_COMPARE(s_output, QStringList{"Quad\nLevel 2"});
    }
};

QUADWELL_SUITE_IN(WindowsScreenReaderTest, QApplication)
#include "screen_reader_windows_test.moc"
