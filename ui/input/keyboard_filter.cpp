#include "ui/input/keyboard_filter.h"

#include "ui/input/held_controls.h"
#include "ui/input/native_keyboard.h"
#include "ui/input/physical_key.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWindow>

namespace quadwell {
namespace {

bool mayRepeat(const QKeyEvent &event)
{
    const int key = event.key();
    return !event.modifiers().testFlag(Qt::ControlModifier) && key != Qt::Key_Return
           && key != Qt::Key_Enter && key != Qt::Key_Escape && key != Qt::Key_Space
           && (key < Qt::Key_F1 || key > Qt::Key_F35);
}

bool triggerByPosition(const QKeyEvent &event)
{
    constexpr int lastLatinLetter = 0x24F;
    const QWidget *window = QApplication::activeWindow();
    if (window == nullptr || !event.modifiers().testFlag(Qt::ControlModifier)
        || event.key() <= lastLatinLetter || event.key() >= Qt::Key_Escape)
        return false;
    const QKeySequence pressed(event.modifiers() | Qt::Key(physicalKey(event)));
    for (QAction *action : window->findChildren<QAction *>()) {
        const auto *owner = qobject_cast<QWidget *>(action->parent());
        if (action->isEnabled() && (owner == nullptr || owner->isEnabled())
            && action->shortcuts().contains(pressed)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace

KeyboardFilter::KeyboardFilter(QObject *parent)
    : QObject(parent)
    , m_repeatsHaveNoRelease(mendKeyEvents(*this))
{
    forgetHeldKeys();
    qApp->installEventFilter(this);
    // Releases go astray while another window has the keyboard.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [this] {
        m_firstReceivers.clear();
        forgetHeldKeys();
    });
}

bool KeyboardFilter::eventFilter(QObject *watched, QEvent *event)
{
    // A key reaches its QWindow once, but each widget on its way up.
    if (!watched->isWindowType())
        return false;
    const auto key = [event]() -> const QKeyEvent & { return *static_cast<QKeyEvent *>(event); };
    // A screen reader's filter holds keys back and posts them again later, out of step with their
    // ShortcutOverride. So stay ahead of that filter, and leave its copies alone.
    if (event->type() == QEvent::ShortcutOverride && QAccessible::isActive())
        qApp->installEventFilter(this);
    else if (!event->spontaneous() && event->type() != QEvent::ShortcutOverride)
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride: // it comes before every press, also one that a shortcut takes
        notePress({keyIdentity(key()), {Control::Device::Keyboard, physicalKey(key())}});
        m_swallowPress = isUnwantedRepeat(key()) || triggerByPosition(key());
        if (m_swallowPress)
            event->accept();
        return m_swallowPress;
    case QEvent::KeyPress:
        return std::exchange(m_swallowPress, false);
    case QEvent::KeyRelease:
        if (!m_repeatsHaveNoRelease && key().isAutoRepeat())
            return true;
        noteRelease(keyIdentity(key()));
        m_firstReceivers.remove(keyIdentity(key()));
        return false;
    default:
        return false;
    }
}

bool KeyboardFilter::isUnwantedRepeat(const QKeyEvent &event)
{
    QWidget *focus = QApplication::focusWidget();
    const quint32 key = keyIdentity(event);
    if (!(m_repeatsHaveNoRelease ? m_firstReceivers.contains(key) : event.isAutoRepeat())) {
        m_firstReceivers[key] = focus;
        return false;
    }
    return focus == nullptr || focus != m_firstReceivers.value(key) || !mayRepeat(event)
           || focus->property(kOwnRepeat).toBool();
}

} // namespace quadwell
