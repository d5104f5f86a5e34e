#pragma once

class QString;
class QWidget;

namespace quadwell {

/// Passes `text` to the platform's accessibility API. `window` is a visible top-level widget.
/// Screens call announce() instead.
void sendToScreenReader(QWidget *window, const QString &text);

} // namespace quadwell
