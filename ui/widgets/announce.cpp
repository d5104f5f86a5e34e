#include "ui/widgets/announce.h"

#include "ui/widgets/screen_reader.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace quadwell {

void announce(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    // After any change of focus that comes with it, which would cut the speech short.
    QTimer::singleShot(0, source, [source, text] {
        if (source->isVisible())
            sendToScreenReader(source->window(), text);
    });
}

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    QAccessible::registerAccessibleInterface(new QAccessibleWidget(widget, role));
}

} // namespace quadwell
