#include "ui/shell/key_guard.h"

#include "ui/input/pad_event.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace quadwell {

KeyGuard::KeyGuard(GameControls &controls, Clock clock, QObject *parent)
    : QObject(parent)
    , m_controls(controls)
    , m_clock(std::move(clock))
{
    m_delay.setObjectName("resultsDelay");
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &KeyGuard::admitCard);
}

void KeyGuard::waitForCard(int delay)
{
    if (delay > 0)
        m_delay.start(delay);
    else
        admitCard();
}

void KeyGuard::admitCard()
{
    arm();
    Q_EMIT cardDue();
}

void KeyGuard::arm()
{
    m_quietAt = m_clock() + kQuietTime;
    m_undecided.clear();
}

void KeyGuard::watch(QWidget &card)
{
    for (QWidget *widget : card.findChildren<QWidget *>()) {
        if (widget->focusPolicy() != Qt::NoFocus)
            widget->installEventFilter(this);
    }
}

/// An input method takes the keys first, and only its text comes here.
bool KeyGuard::isLeftOver(const QInputMethodEvent &event)
{
    if (m_clock() >= m_quietAt || (event.preeditString() + event.commitString()).isEmpty())
        return false;
    arm();
    QMetaObject::invokeMethod(QGuiApplication::inputMethod(), &QInputMethod::reset,
                              Qt::QueuedConnection);
    return true;
}

/// In an empty field the restart key restarts if it is held, and types only when it is let go.
bool KeyGuard::takeRestart(QLineEdit &field, QEvent &event)
{
    const auto *key = event.type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(&event) : nullptr;
    const bool restarts = m_controls.actionOf(event) == Action::Restart && field.text().isEmpty()
                          && (key == nullptr || !key->modifiers().testFlag(Qt::ShiftModifier));
    if (restarts || key == nullptr)
        m_controls.watchRestartKey(event);
    if (restarts && key != nullptr) {
        m_undecided = m_clock() < m_quietAt ? QString() : key->text();
        return true;
    }
    if (!m_undecided.isEmpty() && (key != nullptr || event.type() == QEvent::KeyRelease))
        field.insert(std::exchange(m_undecided, {}));
    return false;
}

bool KeyGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::InputMethod)
        return isLeftOver(*static_cast<QInputMethodEvent *>(event));
    auto *field = qobject_cast<QLineEdit *>(watched);
    if (field != nullptr && takeRestart(*field, *event))
        return true;
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    const bool pad = event->type() == PadEvent::kType && static_cast<PadEvent *>(event)->down;
    if (key == nullptr && !pad)
        return false;
    const std::optional<Action> action = m_controls.actionOf(*event);
    if (!action) {
        if (field != nullptr && key != nullptr && !key->text().isEmpty()
            && key->text().front().isLetter())
            m_quietAt = 0;
        return false;
    }
    if (action == Action::Restart && field == nullptr)
        return false;
    // The drop key is hit by habit long after, and no name begins with a space.
    const bool space = key != nullptr && key->key() == Qt::Key_Space
                       && (field == nullptr || field->text().isEmpty());
    if (m_clock() < m_quietAt || (space && field == nullptr))
        arm();
    else if (!space)
        return false;
    event->accept();
    return true;
}

} // namespace quadwell
