#pragma once

#include "ui/input/bindings.h"
#include "ui/shell/services.h"

namespace quadwell {

/// Names a lone player's controls on the device that is in their hands: keyboard or pad.
class KeyCaps : public QObject {
    Q_OBJECT

public:
    /// Watches what reaches the board. Make it after the board's controls, which take those events.
    KeyCaps(Services &services, QWidget &board);

    /// The action's first control; empty if it has none on this device.
    QString of(Action action) const { return of(action, bindings()); }
    /// For many actions, so that the bindings are read once.
    QString of(Action action, const Bindings &bindings) const;
    Bindings bindings() const;
    bool onPad() const { return m_onPad; }

Q_SIGNALS:
    /// The player has taken up the other device.
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Services &m_services;
    bool m_onPad;
};

} // namespace quadwell
