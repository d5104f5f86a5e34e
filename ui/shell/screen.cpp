#include "ui/shell/screen.h"

#include "engine/session/game_session.h"
#include "ui/widgets/arrows.h"

#include <QKeyEvent>
#include <QPaintEvent>

namespace quadwell {

Screen::Screen(Services &services, Navigator &navigator)
    : m_services(services)
    , m_navigator(navigator)
{
    connect(&services.look, &Look::changed, this, &Screen::rebuild);
}

void Screen::enter(double scale)
{
    m_kit.scale = scale;
    m_current = true;
    entered();
    rebuild();
}

void Screen::leave()
{
    if (!std::exchange(m_current, false))
        return;
    if (GameSession *game = session())
        game->pause();
    left();
}

GameModel *Screen::model()
{
    return session() != nullptr ? &session()->model() : nullptr;
}

void Screen::setScale(double scale)
{
    m_kit.scale = scale;
    rebuild();
}

void Screen::rebuild()
{
    if (!m_current)
        return;
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    m_firstFocus = nullptr;
    build();
    auto *kept = focused.isEmpty() ? nullptr : findChild<QWidget *>(focused);
    if (QWidget *target = kept != nullptr && kept->isEnabled() ? kept : m_firstFocus.data())
        target->setFocus();
}

void Screen::rebuildSoon()
{
    if (!m_current || std::exchange(m_rebuildQueued, true))
        return;
    const auto rebuildNow = [this] {
        m_rebuildQueued = false;
        rebuild();
    };
    QMetaObject::invokeMethod(this, rebuildNow, Qt::QueuedConnection);
}

void Screen::fillWith(QWidget *part)
{
    QVBoxLayout *layout = m_kit.column(0);
    layout->addWidget(part);
    setLayout(layout);
}

QPushButton *Screen::backButton()
{
    return named(Kit::button(tr("Back"), [this] { m_navigator.back(); }), "back");
}

void Screen::paintEvent(QPaintEvent *event)
{
    m_services.look.paintBackdrop(*this, event->region());
}

void Screen::discard(QWidget *widget)
{
    if (widget == nullptr)
        return;
    // Or hiding it would hand the focus to whatever comes next in the tab order.
    if (QWidget *focused = widget->focusWidget())
        focused->clearFocus();
    for (QWidget *child : widget->findChildren<QWidget *>())
        child->setObjectName({});
    widget->hide();
    widget->deleteLater();
}

void Screen::keyPressEvent(QKeyEvent *event)
{
    // Beside a board, an arrow that is left over from play must not lead into a text field.
    const TextFields fields = model() != nullptr ? TextFields::Skip : TextFields::Enter;
    if (event->key() == Qt::Key_Escape)
        m_navigator.back();
    else if (!moveFocus(*this, event->key(), fields))
        QWidget::keyPressEvent(event);
}

void Screen::changeEvent(QEvent *event)
{
    // Not at once: Qt is still walking the children to tell them.
    if (event->type() == QEvent::LanguageChange)
        rebuildSoon();
    // A question has closed.
    if (event->type() == QEvent::EnabledChange && isEnabled() && m_current) {
        if (QWidget *target = focusWidget() != nullptr ? focusWidget() : m_firstFocus.data())
            target->setFocus();
    }
    QWidget::changeEvent(event);
}

} // namespace quadwell
