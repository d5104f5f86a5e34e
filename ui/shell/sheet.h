#pragma once

#include "ui/shell/screen.h"

#include <QScrollArea>

namespace quadwell {

/// The part of a screen that makes it a page: a title, a way back, and a centred column that
/// scrolls if it must.
class Sheet : public QScrollArea {
public:
    explicit Sheet(Screen &screen);

    /// Replaces what it shows. An empty title leaves out the header.
    void build(const QString &title, const std::function<void(QVBoxLayout &content)> &fill);

    /// Whether there is width for two columns. The screen is built again when that changes.
    bool roomy();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Screen &m_screen;
    std::optional<bool> m_builtRoomy;
};

} // namespace quadwell
