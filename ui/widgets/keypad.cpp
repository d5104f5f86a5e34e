#include "ui/widgets/keypad.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace quadwell {

Keypad::Keypad(const Kit &kit, const QString &text, const QString &extraKeys)
    : m_field(new QLineEdit(text))
{
    setLayoutDirection(Qt::LeftToRight); // as figures are written in every language
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setStyleSheet(QString("font-size: %1px; font-weight: bold").arg(kit.px(28)));
    m_field->setInputMethodHints(Qt::ImhLatinOnly | Qt::ImhPreferNumbers);
    setFocusProxy(m_field);

    QList<QWidget *> keys;
    for (const QChar figure : "123456789" + extraKeys.left(1) + '0' + extraKeys.mid(1))
        keys << Kit::button(figure, [this, figure] { m_field->insert(figure); });
    constexpr int columns = 3;
    QGridLayout *grid = kit.grid(keys, columns);
    grid->setSpacing(kit.px(5));
    const int taken = int(keys.size());
    keys << Kit::button(tr("Erase"), [this] { m_field->backspace(); });
    grid->addWidget(keys.last(), taken / columns, taken % columns, 1, columns - taken % columns);
    for (QWidget *key : std::as_const(keys))
        key->installEventFilter(this);

    QVBoxLayout *content = kit.column(8);
    content->addWidget(m_field);
    content->addLayout(grid);
    setLayout(content);
}

bool Keypad::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = static_cast<const QKeyEvent &>(*event);
    const bool typed =
        !key.text().isEmpty() && key.text().front().isPrint() && key.key() != Qt::Key_Space;
    if (!typed && key.key() != Qt::Key_Backspace)
        return false;
    m_field->setFocus();
    QCoreApplication::sendEvent(m_field, event);
    return true;
}

} // namespace quadwell
