#include "ui/screens/editor/board_canvas.h"

#include "ui/widgets/announce.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace quadwell {

namespace {

constexpr int kFrame = 2;

} // namespace

BoardCanvas::BoardCanvas(const Look &look, int rows, int cell)
    : m_look(look)
    , m_rows(rows)
{
    setFixedSize(kColumns * cell + 2 * kFrame, rows * cell + 2 * kFrame);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Starting board"));
    setAccessibleDescription(tr("The arrows choose a cell, and Enter fills or empties it."));
}

void BoardCanvas::display(const Board &board, const Shaft &shaft)
{
    m_board = board;
    m_shaft = shaft;
    if (!paintable(m_cursor))
        m_cursor.x = shaft.left();
    update();
}

QPoint BoardCanvas::centreOf(Point cell) const
{
    return rectOf(cell).center() / devicePixelRatioF();
}

void BoardCanvas::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    useDevicePixels(painter);
    const Theme &theme = m_look.theme();
    const QRect well = rectOf({0, 0}) | rectOf({kColumns - 1, m_rows - 1});
    const int cell = rectOf({}).width();
    if (m_tiles.size() != cell)
        m_tiles = Tiles(theme, m_look.patterns(), cell);
    painter.fillRect(well.adjusted(-kFrame, -kFrame, kFrame, kFrame),
                     hasFocus() ? theme.accent : theme.border);
    for (int y = 0; y < m_rows; ++y) {
        for (int x = 0; x < kColumns; ++x) {
            if (m_shaft.open(x))
                painter.drawPixmap(rectOf({x, y}).topLeft(),
                                   m_tiles.pixmap(m_board.at({x, y}), Tiles::Form::InWell));
            else
                painter.fillRect(rectOf({x, y}), theme.border);
        }
    }
    if (hasFocus() && m_showsCursor) {
        painter.setPen(
            QPen(theme.text, std::max(2, cell / 8), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rectOf(m_cursor).adjusted(1, 1, -1, -1));
    }
}

void BoardCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const Point next{m_cursor.x + int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                     m_cursor.y + int(key == Qt::Key_Up) - int(key == Qt::Key_Down)};
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        put(m_cursor, toggled(m_cursor));
    } else if (next != m_cursor && paintable(next)) {
        m_cursor = next;
    } else {
        event->ignore();
        return;
    }
    m_showsCursor = true;
    sayCursor();
    update();
}

void BoardCanvas::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Point> cell = cellAt(event->position());
    m_stroke = event->button() == Qt::RightButton ? Tile::Empty : cell ? toggled(*cell) : m_brush;
    m_dragged = event->position();
    m_showsCursor = false;
    mouseMoveEvent(event);
}

/// A quick drag is reported in leaps, and the cells between them are painted too.
void BoardCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const QLineF leap(std::exchange(m_dragged, event->position()), event->position());
    const int steps = 1 + int(leap.length()) / 4;
    for (int step = 1; step <= steps; ++step) {
        if (const std::optional<Point> cell = cellAt(leap.pointAt(double(step) / steps)))
            put(*cell, m_stroke);
    }
}

QRect BoardCanvas::rectOf(Point cell) const
{
    const QSize area = size() * devicePixelRatioF();
    const int side = (area.height() - 2 * kFrame) / m_rows;
    return {(area.width() - kColumns * side) / 2 + cell.x * side,
            kFrame + (m_rows - 1 - cell.y) * side, side, side};
}

std::optional<Point> BoardCanvas::cellAt(QPointF position) const
{
    const QRect corner = rectOf({0, 0});
    const QPointF pixel = position * devicePixelRatioF();
    const Point cell{int(std::floor((pixel.x() - corner.x()) / corner.width())),
                     -int(std::floor((pixel.y() - corner.y()) / corner.height()))};
    return paintable(cell) ? std::optional(cell) : std::nullopt;
}

bool BoardCanvas::paintable(Point cell) const
{
    return m_shaft.open(cell.x) && cell.y >= 0 && cell.y < m_rows;
}

Tile BoardCanvas::toggled(Point cell) const
{
    return m_board.at(cell) == m_brush ? Tile::Empty : m_brush;
}

void BoardCanvas::put(Point cell, Tile tile)
{
    m_cursor = cell;
    if (m_board.at(cell) == tile)
        return;
    m_board.set(cell, tile);
    update();
    Q_EMIT edited(m_board);
}

void BoardCanvas::sayCursor()
{
    const QString words =
        m_board.solid(m_cursor) ? tr("Column %1, row %2: filled") : tr("Column %1, row %2: empty");
    announce(this, words.arg(m_cursor.x + 1).arg(m_cursor.y + 1));
}

} // namespace quadwell
