#include "ui/shell/sheet.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace quadwell {
namespace {

constexpr int kRoomyWidth = 690;
constexpr int kWidestContent = 740;

} // namespace

Sheet::Sheet(Screen &screen)
    : m_screen(screen)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    screen.fillWith(this);
}

bool Sheet::roomy()
{
    m_builtRoomy = m_screen.width() >= m_screen.kit().px(kRoomyWidth);
    return *m_builtRoomy;
}

void Sheet::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    if (const std::optional<bool> before = m_builtRoomy; before && *before != roomy())
        m_screen.rebuildSoon();
}

/// The arrows move the focus, and the view follows it.
void Sheet::keyPressEvent(QKeyEvent *event)
{
    const int before = verticalScrollBar()->value();
    const bool arrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (!arrow)
        QScrollArea::keyPressEvent(event);
    event->setAccepted(verticalScrollBar()->value() != before);
}

void Sheet::build(const QString &title, const std::function<void(QVBoxLayout &content)> &fill)
{
    const Kit &kit = m_screen.kit();
    auto *column = new QWidget;
    column->setMaximumWidth(kit.px(kWidestContent));
    QVBoxLayout *content = kit.column(10);
    column->setLayout(content);
    if (!title.isEmpty()) {
        QPushButton *back = m_screen.backButton();
        QHBoxLayout *header = kit.row();
        header->addWidget(Kit::paragraph(title, "title"), 1);
        header->addWidget(back);
        content->addLayout(header);
        m_screen.focusFirst(back);
        m_screen.setAccessibleName(title);
    }
    fill(*content);

    QHBoxLayout *centring = kit.row();
    centring->setSpacing(0);
    centring->setContentsMargins(kit.px(18), kit.px(16), kit.px(18), kit.px(16));
    centring->addStretch();
    centring->addWidget(column, 1000);
    centring->addStretch();
    auto *sheet = Screen::named(new QWidget, "content");
    sheet->setLayout(centring);

    const int scrolled = verticalScrollBar()->value();
    if (QWidget *old = widget()) {
        Screen::discard(old);
        takeWidget();
    }
    setWidget(sheet);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace quadwell
