#include "ui/screens/training/comparison_view.h"

#include "ui/look/fitted_text.h"
#include "ui/look/tiles.h"
#include "ui/text/formats.h"
#include "ui/widgets/announce.h"

#include <QPainter>
#include <QPainterPath>

namespace quadwell {

namespace {

constexpr int kThumbnailRows = 8;
/// In cells.
constexpr double kQueueWidth = 3.2;
constexpr double kGap = 1.1;

QColor colourOf(const Theme &theme, Diagram::Tone tone)
{
    return std::array{theme.text, theme.good, theme.danger}[indexOf(tone)];
}

/// Paints a diagram's cells in device pixels. The stack is faint, so that the move stands out.
class DiagramPainter {
public:
    /// The well shows the rows from `firstRow` up.
    DiagramPainter(QPainter &painter, const Look &look, const QRect &well, int firstRow = 0)
        : m_painter(painter)
        , m_theme(look.theme())
        , m_well(well)
        , m_cell(well.width() / kColumns)
        , m_firstRow(firstRow)
        , m_tiles(look.theme(), look.patterns(), m_cell)
    {
    }

    void paint(const Diagram &diagram) const
    {
        m_painter.save();
        m_painter.setClipRect(m_well.adjusted(-m_cell / 4, 0, m_cell / 4, m_cell / 8));
        paintStack(diagram);
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t i = diagram.pieces.size(); i-- > 0;)
            paintPiece(diagram, i);
        for (const Point cell : diagram.marked)
            paintSign(diagram.sign, rectOf(cell));
        m_painter.restore();
    }

private:
    QRect rectOf(Point cell) const
    {
        return {m_well.x() + cell.x * m_cell,
                m_well.y() + m_well.height() - (cell.y - m_firstRow + 1) * m_cell, m_cell, m_cell};
    }

    void paintStack(const Diagram &diagram) const
    {
        for (int y = m_firstRow; y < m_firstRow + m_well.height() / m_cell; ++y) {
            for (int x = 0; x < kColumns; ++x)
                paintCell(diagram.board.at({x, y}), rectOf({x, y}));
            if ((diagram.cleared >> y & 1) != 0)
                m_painter.fillRect(rectOf({0, y}) | rectOf({kColumns - 1, y}),
                                   withAlpha(m_theme.good, 0.3));
        }
        const int top = rectOf({0, kVisibleRows - 1}).y();
        m_painter.setPen(QPen(m_theme.danger, std::max(1.0, m_cell / 14.0), Qt::DashLine));
        m_painter.drawLine(m_well.left(), top, m_well.right(), top);
    }

    void paintCell(Tile tile, const QRect &rect) const
    {
        m_painter.drawPixmap(rect.topLeft(), m_tiles.pixmap(Tile::Empty, Tiles::Form::InWell));
        if (tile == Tile::Empty)
            return;
        m_painter.setOpacity(0.6);
        m_painter.drawPixmap(rect.topLeft(), m_tiles.pixmap(Tile::Garbage));
        m_painter.setOpacity(0.16);
        m_painter.drawPixmap(rect.topLeft(), m_tiles.pixmap(tile));
        m_painter.setOpacity(1);
    }

    void paintPiece(const Diagram &diagram, std::size_t number) const
    {
        const Diagram::Shown &piece = diagram.pieces[number];
        QPainterPath outline;
        m_painter.setOpacity(number == 0 ? 1 : 0.7);
        for (const Point cell : piece.cells) {
            m_painter.drawPixmap(rectOf(cell).topLeft(), m_tiles.pixmap(tileOf(piece.type)));
            outline.addRect(rectOf(cell));
        }
        m_painter.setOpacity(1);
        if (number == 0) {
            m_painter.strokePath(outline.simplified(),
                                 QPen(m_theme.text, std::max(1.5, m_cell / 10.0), Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin));
        }
        if (diagram.pieces.size() > 1) {
            const int inset = m_cell / 7;
            const QRect disc = rectOf(piece.cells[1]).adjusted(inset, inset, -inset, -inset);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.well);
            m_painter.drawEllipse(disc);
            drawFitted(m_painter, disc, formatNumber(int(number) + 1),
                       {std::max(1, m_cell * 11 / 20), m_theme.text});
        }
    }

    void paintSign(Reasons::Sign sign, const QRect &cell) const
    {
        const bool cross = sign == Reasons::Sign::Cross;
        const double inset = m_cell * (cross ? 0.3 : 0.26);
        const QRectF box = QRectF(cell).adjusted(inset, inset, -inset, -inset);
        m_painter.fillRect(cell.adjusted(1, 1, -1, -1),
                           withAlpha(cross ? m_theme.danger : m_theme.accent, 0.28));
        m_painter.setPen(QPen(cross ? m_theme.danger : m_theme.text, std::max(1.2, m_cell / 9.0),
                              Qt::SolidLine, Qt::RoundCap));
        m_painter.setBrush(Qt::NoBrush);
        if (cross) {
            m_painter.drawLine(box.topLeft(), box.bottomRight());
            m_painter.drawLine(box.topRight(), box.bottomLeft());
        } else {
            m_painter.drawEllipse(box);
        }
    }

    QPainter &m_painter;
    const Theme &m_theme;
    QRect m_well;
    int m_cell;
    int m_firstRow;
    Tiles m_tiles;
};

/// Open at the top, with the waiting garbage along its left.
void paintWalls(QPainter &painter, const Theme &theme, const Diagram &diagram, const QRect &well)
{
    const int cell = well.width() / kColumns;
    const int wall = std::max(2, cell / 8);
    const QColor colour =
        diagram.tone == Diagram::Tone::Plain ? theme.border : colourOf(theme, diagram.tone);
    painter.fillRect(well.adjusted(-wall, 0, wall, wall), colour);
    const int waiting = std::min(diagram.garbage, well.height() / cell);
    for (int row = 1; row <= waiting; ++row) {
        painter.fillRect(well.x() - wall - cell * 9 / 20, well.y() + well.height() - row * cell + 1,
                         cell * 3 / 10, cell - 2, theme.danger);
    }
}

} // namespace

ComparisonView::ComparisonView(const Look &look)
    : m_look(look)
{
    setAccessibleRole(this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ComparisonView::setComparison(Comparison comparison)
{
    m_comparison = std::move(comparison);
    QStringList parts;
    for (const Diagram *diagram : {&m_comparison.played, &m_comparison.other}) {
        if (diagram->pieces.empty())
            continue;
        const auto [least, most] = std::ranges::minmax(diagram->pieces.front().cells);
        parts << tr("%1: columns %2 to %3").arg(diagram->title).arg(least.x + 1).arg(most.x + 1);
    }
    setAccessibleName(parts.join(". "));
    update();
}

void ComparisonView::paintEvent(QPaintEvent * /*event*/)
{
    const int rows = m_comparison.rows;
    if (rows == 0)
        return;
    QPainter painter(this);
    useDevicePixels(painter);
    const QSize room = size() * devicePixelRatioF();
    const int text = qRound(QFontInfo(font()).pixelSize() * devicePixelRatioF());
    const int above = text * 2;
    const int below = text * 3;
    const double across = kQueueWidth + 2 * (kGap + kColumns) + 0.3;
    const int cell =
        std::max(3, std::min(int(room.width() / across), (room.height() - above - below) / rows));

    const int left = (room.width() - int(across * cell)) / 2;
    const int top = above + (room.height() - above - below - rows * cell) / 2;
    paintQueue(painter, {left, top, int(kQueueWidth * cell), rows * cell}, text);
    QRect well(left + int((kQueueWidth + kGap) * cell), top, kColumns * cell, rows * cell);
    for (const Diagram *diagram : {&m_comparison.played, &m_comparison.other}) {
        paintWalls(painter, m_look.theme(), *diagram, well);
        DiagramPainter(painter, m_look, well).paint(*diagram);
        paintLabels(painter, *diagram, well, text);
        well.translate(int((kColumns + kGap) * cell), 0);
    }
}

void ComparisonView::paintQueue(QPainter &painter, const QRect &area, int text) const
{
    const Theme &theme = m_look.theme();
    const int label = std::min(text * 3 / 2, area.height() / 10);
    const int slot =
        std::min(area.width() * 3 / 5, (area.height() - 3 * label) / (2 + kMaxPreviews));
    const Tiles tiles(theme, m_look.patterns(),
                      std::max(1, std::min(area.width() / 5, slot * 2 / 5)));
    const double radius = text * 0.6 * theme.roundness();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(area, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);

    int y = area.y() + label / 4;
    const auto heading = [&](const QString &title) {
        drawFitted(painter, {area.x() + 2, y, area.width() - 4, label}, title,
                   {std::max(1, label * 11 / 20), theme.muted});
        y += label;
    };
    const auto piece = [&](std::optional<PieceType> type) {
        if (type)
            tiles.drawCentred(painter, shapeOf(*type, Orientation::North), tileOf(*type),
                              {area.center().x(), y + slot / 2});
        y += slot;
    };
    if (m_comparison.hasHold) {
        heading(tr("Hold"));
        piece(m_comparison.hold);
    }
    for (std::size_t i = 0; i < m_comparison.queue.size(); ++i) {
        if (i < 2)
            heading(i == 0 ? tr("In play") : tr("Next", "the pieces to come"));
        piece(m_comparison.queue[i]);
    }
}

void ComparisonView::paintLabels(QPainter &painter, const Diagram &diagram, const QRect &well,
                                 int text) const
{
    const Theme &theme = m_look.theme();
    const int cell = well.width() / kColumns;
    const QColor colour = colourOf(theme, diagram.tone);
    const QString sign = std::array{"", "✓ ", "✗ "}[indexOf(diagram.tone)];
    drawFitted(painter, {well.x(), well.y() - 2 * text, well.width(), 2 * text},
               sign + diagram.title, {text * 6 / 5, colour});
    const int y = well.bottom() + text / 3;
    for (int x = 0; x < kColumns; ++x) {
        drawFitted(painter, {well.x() + x * cell, y, cell, text * 6 / 5}, formatNumber(x + 1),
                   {std::min(text * 4 / 5, cell * 2 / 3), theme.muted, false});
    }
    if (!diagram.result.isEmpty())
        drawFitted(painter, {well.x(), y + text * 6 / 5, well.width(), text * 7 / 5},
                   diagram.result, {text, theme.text});
}

QPixmap thumbnailOf(const Look &look, const Diagram &diagram, int cell, double pixelRatio)
{
    const int size = qRound(cell * pixelRatio);
    const int lowest = diagram.pieces.empty()
                           ? 0
                           : std::ranges::min(diagram.pieces.front().cells, {}, &Point::y).y;
    QPixmap picture(kColumns * size, kThumbnailRows * size);
    picture.fill(look.theme().well);
    QPainter painter(&picture);
    DiagramPainter(painter, look, picture.rect(), std::clamp(lowest - 4, 0, kRows - kThumbnailRows))
        .paint(diagram);
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace quadwell
