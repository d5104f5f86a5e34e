#pragma once

#include <QAccessible>

class QWidget;

namespace quadwell {

/// Has a screen reader say the text, wherever the focus is. Does nothing if none is listening, or
/// if `source` is not on the screen by the time control returns to the event loop.
void announce(QWidget *source, const QString &text);

/// For a widget that paints itself. Call it before anything else in the constructor.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);

} // namespace quadwell
