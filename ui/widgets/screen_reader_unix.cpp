#include "ui/widgets/screen_reader.h"

#include "ui/widgets/announce.h"

#include <QTimer>
#include <QWidget>

namespace quadwell {

// Qt's AT-SPI bridge drops Alert events, but passes on that a notification has appeared. The
// reader fetches the text later, so each text has an object of its own.
void sendToScreenReader(QWidget *window, const QString &text)
{
    constexpr int kNotificationLifetimeMs = 10'000;
    auto *notification = new QWidget(window);
    setAccessibleRole(notification, QAccessible::Notification);
    notification->setAccessibleName(text);
    notification->resize(0, 0);
    notification->show();
    QTimer::singleShot(kNotificationLifetimeMs, notification, &QObject::deleteLater);
}

} // namespace quadwell
