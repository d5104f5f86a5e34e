#include "ui/screens/preferences/controls_tab.h"

#include "ui/input/pad_event.h"
#include "ui/input/physical_key.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"

#include <QComboBox>
#include <QKeyEvent>

namespace quadwell {

using Device = Control::Device;

ControlsTab::ControlsTab(Services &services, QObject *parent)
    : PreferencesTab(services, parent)
{
    for (const auto signal : {&Gamepads::connected, &Gamepads::disconnected})
        connect(&services.pads, signal, this, &ControlsTab::changed);
}

void ControlsTab::fill(const Kit &kit, QVBoxLayout &content)
{
    QComboBox *profiles =
        Kit::combo(title(), {tr("One player"), tr("Two players: left"), tr("Two players: right")},
                   int(m_profile), [this](int index) {
                       m_profile = Profile(index);
                       stopWaiting();
                   });
    profiles->setObjectName("profile");
    QPushButton *restore = Kit::button(tr("Restore Defaults"), [this] {
        Bindings::restoreDefaults(preferences(), m_profile);
        stopWaiting();
    });
    restore->setObjectName("restore");
    content.addLayout(kit.flow({profiles, restore}, true));

    QStringList conflicts;
    QLayout *bindings = table(kit, conflicts);
    conflicts.removeDuplicates();
    if (m_waiting)
        content.addWidget(
            Kit::paragraph(tr("Press a key or button. Delete clears it; Esc cancels."), "good"));
    else if (!conflicts.isEmpty())
        content.addWidget(Kit::paragraph(conflicts.join('\n'), "bad"));
    else
        content.addWidget(Kit::paragraph(tr("Choose a box to change it."), "muted"));
    content.addWidget(kit.panel(bindings));
    content.addStretch();
}

bool ControlsTab::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!m_waiting)
        return false;
    const bool wantsPad = Bindings::deviceOf(m_waiting->index) == Device::Pad;
    if (event->type() == PadEvent::kType && static_cast<PadEvent *>(event)->down) {
        if (wantsPad)
            capture({Device::Pad, int(static_cast<PadEvent *>(event)->input)});
        else
            stopWaiting();
    } else if (event->type() == QEvent::KeyPress) {
        const int key = physicalKey(*static_cast<QKeyEvent *>(event));
        const bool cancel = key == Qt::Key_Escape && m_waiting->action != Action::Pause;
        if (key == Qt::Key_Delete)
            capture({});
        else if (cancel || wantsPad || parseKeyName(storedKeyName(key)) != key || key == 0)
            stopWaiting();
        else
            capture({Device::Keyboard, key});
    } else if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    event->accept();
    return true;
}

QLayout *ControlsTab::table(const Kit &kit, QStringList &conflicts)
{
    const Bindings bindings(preferences(), m_profile);
    QGridLayout *grid = kit.grid({}, 1 + Bindings::kSlots);
    grid->setSpacing(kit.px(4));
    grid->setColumnStretch(0, 2);
    grid->addWidget(Kit::centred(tr("Keyboard"), "caption"), 0, 1, 1, 2);
    grid->addWidget(Kit::centred(tr("Gamepad"), "caption"), 0, 3, 1, 2);
    for (int row = 1; row <= kActionCount; ++row) {
        const auto action = Action(row - 1);
        grid->addWidget(Kit::paragraph(Bindings::title(action)), row, 0);
        for (int index = 0; index < Bindings::kSlots; ++index) {
            const Control control = bindings.at(action, index);
            QPushButton *button = slotButton({action, index}, control);
            if (const QStringList users = usersOf(control); users.size() > 1) {
                button->setProperty("conflict", true);
                conflicts
                    << tr("%1 is used more than once: %2").arg(labelOf(control), formatList(users));
            }
            grid->addWidget(button, row, 1 + index);
        }
    }
    return grid;
}

QPushButton *ControlsTab::slotButton(Slot slot, Control control)
{
    QPushButton *button = Kit::chip(m_waiting == slot ? "…" : isolated(labelOf(control)),
                                    m_waiting == slot, [this, slot] {
                                        m_waiting = m_waiting ? std::nullopt : std::optional(slot);
                                        Q_EMIT changed();
                                    });
    button->setObjectName(QString("slot%1-%2").arg(int(slot.action)).arg(slot.index));
    button->setAccessibleName(Bindings::title(slot.action) + ' ' + labelOf(control));
    button->setProperty("compact", true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->installEventFilter(this);
    return button;
}

QStringList ControlsTab::usersOf(Control control) const
{
    // Two players share the keyboard, but each has a pad.
    std::vector profiles{m_profile};
    if (m_profile != Profile::Solo && control.device == Device::Keyboard)
        profiles = {Profile::LeftPlayer, Profile::RightPlayer};
    QStringList titles;
    for (const Profile profile : profiles) {
        for (const Action action : Bindings(preferences(), profile).actionsOf(control))
            titles << Bindings::title(action);
    }
    return titles;
}

QString ControlsTab::labelOf(Control control) const
{
    return control.label(services().pads.family(m_profile == Profile::RightPlayer ? 1 : 0));
}

void ControlsTab::capture(Control control)
{
    Bindings::bind(preferences(), m_profile, m_waiting->action, m_waiting->index, control);
    stopWaiting();
}

void ControlsTab::stopWaiting()
{
    m_waiting.reset();
    Q_EMIT changed();
}

} // namespace quadwell
