#include "ui/screens/training/well_cursor.h"

#include "engine/rules/names.h"
#include "ui/widgets/announce.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace quadwell {

WellCursor::WellCursor(BoardView &board, const GameModel &model, const Look &look)
    : m_board(board)
    , m_model(model)
    , m_look(look)
{
    setObjectName("wellCursor");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *cover = new QVBoxLayout(&board);
    cover->setContentsMargins({});
    cover->addWidget(this);
    hide();
}

void WellCursor::begin()
{
    setAccessibleName(tr("Paint with Keys"));
    show();
    setFocus();
    sayCell();
}

void WellCursor::paintEvent(QPaintEvent * /*event*/)
{
    const QRect frame = m_board.cellRect(m_cell);
    QPainter painter(this);
    painter.setPen(QPen(m_look.theme().well, frame.width() / 4.0));
    painter.drawRect(frame);
    painter.setPen(QPen(m_look.theme().text, frame.width() / 8.0));
    painter.drawRect(frame);
}

/// No key goes on to the board, where it would move the piece.
void WellCursor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const Point step{int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                     int(key == Qt::Key_Up) - int(key == Qt::Key_Down)};
    if (step != Point{}) {
        m_cell = {std::clamp(m_cell.x + step.x, 0, kColumns - 1),
                  std::clamp(m_cell.y + step.y, 0, kVisibleRows - 1)};
        update();
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT touched(m_cell);
    } else if (key == Qt::Key_Insert) {
        Q_EMIT rowAdded(m_cell.y);
    } else if (key == Qt::Key_Delete) {
        Q_EMIT rowRemoved(m_cell.y);
    } else {
        if (key == Qt::Key_Escape)
            Q_EMIT closed();
        else if (const auto tile = parseTile(QChar(char16_t(key)).toLatin1()); tile && key < 128)
            Q_EMIT tileChosen(*tile);
        return;
    }
    sayCell();
}

void WellCursor::focusOutEvent(QFocusEvent * /*event*/)
{
    if (window()->focusWidget() != this) // or only the window has lost the keyboard
        hide();
}

/// Tab is also a pad's shoulder button.
bool WellCursor::focusNextPrevChild(bool next)
{
    Q_EMIT brushTurned(next ? 1 : -1);
    return true;
}

void WellCursor::sayCell()
{
    const Tile tile = m_model.match().game().board().at(m_cell);
    announce(this,
             tr("Column %1, row %2: %3").arg(m_cell.x + 1).arg(m_cell.y + 1).arg(titleOf(tile)));
}

QString WellCursor::titleOf(Tile tile)
{
    if (tile == Tile::Empty)
        return tr("Empty");
    return tile == Tile::Garbage ? tr("Garbage") : QString(letterOf(tile));
}

} // namespace quadwell
