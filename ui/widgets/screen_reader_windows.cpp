#include "ui/widgets/screen_reader.h"

#include <QAccessible>
#include <QTimer>
#include <QWidget>

namespace quadwell {
namespace {

constexpr const char *kPendingTextsProperty = "pendingAnnouncements";

/// Qt 6.4 only plays a system sound for an Alert, but raises a UI Automation notification for a
/// ValueChanged event with a string. Newer versions have an event for the purpose instead.
void raiseNotification(QWidget *window, const QString &text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window, text);
#else
    QAccessibleValueChangeEvent event(window, text);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace

// Each notification interrupts the previous one, so texts that arrive together, such as a line
// clear and its level-up, are joined into one.
void sendToScreenReader(QWidget *window, const QString &text)
{
    QStringList pendingTexts = window->property(kPendingTextsProperty).toStringList();
    if (pendingTexts.isEmpty()) {
        QTimer::singleShot(0, window, [window] {
            const QStringList texts = window->property(kPendingTextsProperty).toStringList();
            window->setProperty(kPendingTextsProperty, {});
            raiseNotification(window, texts.join('\n'));
        });
    }
    window->setProperty(kPendingTextsProperty, pendingTexts << text);
}

} // namespace quadwell
