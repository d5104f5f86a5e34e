#pragma once

#include "ui/input/bindings.h"
#include "ui/screens/preferences/preferences_page.h"

namespace quadwell {

/// Rebinds every action, for each player.
class ControlsTab : public PreferencesTab {
    Q_OBJECT

public:
    ControlsTab(Services &services, QObject *parent);

    QString title() const override { return tr("Controls"); }
    void fill(const Kit &kit, QVBoxLayout &content) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Slot {
        Action action = Action::Left;
        int index = 0;
        bool operator==(const Slot &) const = default;
    };

    QLayout *table(const Kit &kit, QStringList &conflicts);
    QPushButton *slotButton(Slot slot, Control control);
    /// Every action that the control would work; more than one is a conflict.
    QStringList usersOf(Control control) const;
    QString labelOf(Control control) const;
    void capture(Control control);
    void stopWaiting();

    Profile m_profile = Profile::Solo;
    std::optional<Slot> m_waiting; ///< For the next key or pad input.
};

} // namespace quadwell
