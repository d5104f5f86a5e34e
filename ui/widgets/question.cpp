#include "ui/widgets/question.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/arrows.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>

namespace quadwell {
namespace {

constexpr int kCardWidth = 480;
constexpr int kScrimAlpha = 190;

QWidget *hostOf(const QWidget *widget)
{
    const auto *window = qobject_cast<QMainWindow *>(widget->window());
    return window != nullptr ? window->centralWidget() : widget->window();
}

Kit kitOf(const QWidget *host)
{
    const QVariant scale = host->property(Question::kScale);
    return {scale.isValid() ? scale.toDouble() : 1};
}

} // namespace

Question::Question(QWidget *asker, const QString &accessibleName)
    : QWidget(hostOf(asker))
    , m_asker(asker)
    , m_kit(kitOf(parentWidget()))
    , m_content(m_kit.column(14))
    , m_buttons(m_kit.flow({}, true))
    , m_card(m_kit.panel(m_content))
{
    hide();
    setAccessibleRole(this, QAccessible::Dialog);
    setAccessibleName(accessibleName);
    setAttribute(Qt::WA_NoMousePropagation);
    m_card->setParent(this);
    m_card->setProperty("role", "question");
    m_content->setContentsMargins(QMargins() + m_kit.px(22));
    connect(asker, &QObject::destroyed, this,
            [this] { QMetaObject::invokeMethod(this, &Question::dismiss, Qt::QueuedConnection); });
}

Question *Question::over(const QWidget *widget)
{
    for (auto *each : hostOf(widget)->findChildren<Question *>(Qt::FindDirectChildrenOnly)) {
        if (!each->isHidden())
            return each;
    }
    return nullptr;
}

QPushButton *Question::addAnswer(const QString &text, const Kit::Handler &act, const char *role)
{
    QPushButton *button = Kit::button(text, [this, act] { answer(act); }, role);
    addButton(button);
    return button;
}

QPushButton *Question::addWayOut(const QString &text)
{
    return addAnswer(text, [] { });
}

void Question::addButton(QPushButton *button)
{
    button->installEventFilter(this);
    m_buttons->addWidget(button);
}

void Question::open(QWidget *focus)
{
    if (Question *earlier = over(this))
        earlier->dismiss();
    m_content->addLayout(m_buttons);
    parentWidget()->installEventFilter(this);
    m_card->installEventFilter(this);
    show();
    fit();
    raise();
    // Before the others are disabled, so that each remembers where its own focus was.
    focus->setFocus();
    QList<QWidget *> others = parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    for (QMenuBar *bar : window()->findChildren<QMenuBar *>())
        others << bar;
    for (QWidget *other : std::as_const(others)) {
        if (other != this && other->isEnabled()) {
            other->setEnabled(false);
            m_disabled << other;
        }
    }
    focus->setFocus(); // a game that has just paused may have taken it
    announce(this, accessibleName());
}

void Question::answer(const Kit::Handler &act)
{
    if (isHidden())
        return;
    dismiss();
    // Queued: the act may delete the widget whose key or click is still being handled.
    if (m_asker != nullptr)
        QMetaObject::invokeMethod(m_asker, act, Qt::QueuedConnection);
}

void Question::dismiss()
{
    hide();
    for (const QPointer<QWidget> &other : std::exchange(m_disabled, {})) {
        if (other != nullptr)
            other->setEnabled(true);
    }
    deleteLater();
}

bool Question::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == (watched == parent() ? QEvent::Resize : QEvent::LayoutRequest))
        fit();
    // Space is the hard drop, which comes too easily to be an answer.
    return event->type() == QEvent::KeyPress
           && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space;
}

void Question::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        moveFocus(*this, event->key());
}

void Question::paintEvent(QPaintEvent * /*event*/)
{
    QColor scrim = palette().window().color();
    scrim.setAlpha(kScrimAlpha);
    QPainter(this).fillRect(rect(), scrim);
}

void Question::fit()
{
    setGeometry(parentWidget()->rect());
    const Kit kit = kitOf(parentWidget());
    const int wide = std::min(kit.px(kCardWidth), width() - kit.px(24));
    QRect frame(0, 0, wide, std::min(m_card->heightForWidth(wide), height()));
    frame.moveCenter(rect().center());
    m_card->setGeometry(frame);
}

} // namespace quadwell
