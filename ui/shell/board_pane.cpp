#include "ui/shell/board_pane.h"
#include "ui/widgets/mirroring.h"

#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>

namespace quadwell {
namespace {

constexpr int kSidePanelWidth = 290;

/// Dims what lies under a card.
class Scrim : public QWidget {
public:
    Scrim(const QColor &colour, QWidget *parent)
        : QWidget(parent)
        , m_colour(withAlpha(colour, 0.5))
    {
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override { QPainter(this).fillRect(rect(), m_colour); }

private:
    QColor m_colour;
};

/// Lets a card that is too tall scroll. The arrows move the focus, and the view follows that.
class CardScroller : public QScrollArea {
protected:
    void keyPressEvent(QKeyEvent *event) override { event->ignore(); }
};

} // namespace

BoardPane::BoardPane(Screen &screen, GameModel &model)
    : m_screen(screen)
    , m_layout(kit().column(0))
    , m_board(new BoardView(model, screen.services().look))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_board->setHost(this);
    m_layout->addWidget(m_board, 1);
    setLayout(m_layout);
    screen.fillWith(this);
}

void BoardPane::build(QLayout *panel, QLayout *card, int cardWidth)
{
    m_builtWide = wide();
    m_board->setFocusProxy(nullptr);
    m_board->setFocusPolicy(Qt::StrongFocus);
    Screen::discard(std::exchange(m_panel, nullptr));
    Screen::discard(std::exchange(m_overlay, nullptr));
    Screen::discard(std::exchange(m_corner, nullptr));
    m_screen.focusFirst(m_board);
    if (panel != nullptr)
        placePanel(panel);
    if (card != nullptr)
        placeCard(card, cardWidth);
}

void BoardPane::placeInCorner(QWidget *widget)
{
    m_corner = widget;
    widget->setParent(this);
    widget->move(width() - widget->width() - kit().px(10), kit().px(10));
    widget->show();
}

void BoardPane::focusPanel()
{
    for (QPushButton *button : m_panel->findChildren<QPushButton *>()) {
        if (button->isEnabled()) {
            button->setFocus();
            return;
        }
    }
}

void BoardPane::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_corner != nullptr)
        placeInCorner(m_corner);
    if (m_overlay != nullptr)
        m_overlay->setGeometry(rect());
    if (m_panel != nullptr && wide() != m_builtWide)
        m_screen.rebuild();
}

void BoardPane::paintEvent(QPaintEvent *event)
{
    m_board->paintHost(event->region());
}

void BoardPane::placePanel(QLayout *content)
{
    const int margin = kit().px(wide() ? 16 : 8);
    QVBoxLayout *frame = kit().column(0);
    frame->setContentsMargins(
        marginsFor({wide() ? 0 : margin, wide() ? margin : 0, margin, margin}));
    frame->addStretch();
    frame->addWidget(kit().panel(content));
    frame->addStretch();
    m_panel = new QWidget;
    m_panel->setLayout(frame);
    if (wide())
        m_panel->setFixedWidth(kit().px(kSidePanelWidth) + margin);
    m_layout->setDirection(wide() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->addWidget(m_panel);
    m_panel->show();
}

void BoardPane::placeCard(QLayout *content, int cardWidth)
{
    QFrame *frame = kit().panel(content);
    frame->setMaximumWidth(kit().px(cardWidth));
    QHBoxLayout *across = kit().row();
    across->addStretch();
    across->addWidget(frame, 1000);
    across->addStretch();
    if (m_panel != nullptr && wide())
        across->addSpacing(m_panel->width()); // so that it lies over the well
    QVBoxLayout *centring = kit().column(0);
    centring->addStretch();
    centring->addLayout(across);
    centring->addStretch();
    m_overlay = new Scrim(m_screen.services().look.theme().backgroundBottom, this);
    auto *sheet = Screen::named(new QWidget, "content");
    sheet->setLayout(centring);
    auto *scroller = new CardScroller;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(sheet);
    m_overlay->setLayout(kit().row({scroller}));
    m_overlay->setGeometry(rect());
    m_overlay->show();
    if (m_panel != nullptr)
        m_panel->setEnabled(false);

    m_board->setFocusPolicy(Qt::NoFocus);
    for (QPushButton *button : frame->findChildren<QPushButton *>()) {
        if (button->property("role") == "primary") {
            // A closing menu hands the keyboard back to the board.
            m_board->setFocusProxy(button);
            m_screen.focusFirst(button);
        }
    }
}

} // namespace quadwell
