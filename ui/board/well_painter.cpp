#include "ui/board/well_painter.h"

#include "ui/board/card.h"
#include "ui/board/easing.h"
#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"

#include <QPainter>
#include <QPainterPath>

#include <bit>

namespace quadwell {
namespace {

void drawWithin(QPainter &painter, const QRect &cell, const QRect &limit, const QPixmap &tile)
{
    if (const QRect seen = cell & limit; !seen.isEmpty())
        painter.drawPixmap(seen.topLeft(), tile, seen.translated(-cell.topLeft()));
}

} // namespace

WellPainter::WellPainter(const Theme &theme, bool patterns, const SeatLayout &layout)
    : m_theme(theme)
    , m_layout(layout)
    , m_tiles(theme, patterns, layout.cell)
{
}

/// A U that is open at the top, where pieces come in.
void WellPainter::paintWalls(QPainter &painter, const QRegion &dirty, const QColor &colour,
                             bool danger) const
{
    const QRect &well = m_layout.well;
    if (!(dirty - well).intersects(m_layout.playArea()))
        return;
    const int rim = std::max(1, m_layout.units(0.1));
    const int line = std::max(2, m_layout.units(0.13));
    const QRect lined = well.adjusted(-rim, 0, rim, rim);
    for (const QRect &edge : QRegion(lined) - well)
        painter.fillRect(edge, m_theme.well);

    // The mouth of the well fades into the sky.
    const QRect mouth(lined.x(), well.y() - 2 * m_layout.cell, lined.width(), 2 * m_layout.cell);
    const QColor &inside = danger ? m_theme.danger : m_theme.well;
    const QColor &wall = danger ? m_theme.danger : colour;
    const auto fading = [&mouth](const QColor &ink, double alpha) {
        QLinearGradient fade(mouth.topLeft(), mouth.bottomLeft());
        fade.setStops({{0, withAlpha(ink, 0)}, {1, withAlpha(ink, alpha)}});
        return fade;
    };
    painter.fillRect(mouth, fading(inside, danger ? 0.35 : 0.7));

    // The long straight parts are plain fills, which are many times quicker than a path.
    const int radius = std::max(line, int(m_layout.cell * 0.38 * m_theme.roundness()));
    const QRect outer = lined.adjusted(-line, 0, line, line);
    const int bend = outer.bottom() + 1 - radius;
    for (const int x : {outer.left(), outer.right() + 1 - line}) {
        painter.fillRect(x, well.y(), line, bend - well.y(), wall);
        painter.fillRect(QRect(x, mouth.y(), line, mouth.height()), fading(wall, 0.35));
    }
    painter.fillRect(outer.x() + radius, lined.bottom() + 1, outer.width() - 2 * radius, line,
                     wall);
    if (radius > line) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(wall, line, Qt::SolidLine, Qt::FlatCap));
        const QRectF arc(line / 2.0, bend - radius + line / 2.0, 2 * radius - line,
                         2 * radius - line);
        painter.drawArc(arc.translated(outer.x(), 0), 180 * 16, 90 * 16);
        painter.drawArc(arc.translated(outer.right() + 1 - 2 * radius, 0), 270 * 16, 90 * 16);
        painter.setRenderHint(QPainter::Antialiasing, false);
    } else if (m_theme.tileStyle != TileStyle::Console) {
        for (const int x : {outer.left(), outer.right() + 1 - line})
            painter.fillRect(x, bend, line, line, wall);
    }
}

void WellPainter::paintFloor(QPainter &painter, const QRegion &dirty, const Board &board,
                             const StackPose &pose) const
{
    // The stack's tiles are opaque, so only the stretches between them need a floor.
    const QPixmap &floor = m_tiles.pixmap(Tile::Empty, Tiles::Form::InWell);
    std::array<int, kVisibleRows> lifts{};
    for (int y = 0; y < kVisibleRows; ++y)
        lifts[y] = liftOf(pose, y);
    for (int x = 0; x < kColumns; ++x) {
        int bottom = m_layout.well.bottom();
        for (int y = 0; y <= kVisibleRows; ++y) {
            if (y < kVisibleRows && !board.solid({x, y}))
                continue;
            const QRect tile =
                m_layout.cellRect({x, y}).translated(0, y < kVisibleRows ? -lifts[y] : 0);
            const QRect gap = QRect(tile.x(), tile.bottom() + 1, tile.width(),
                                    std::max(0, bottom - tile.bottom()))
                              & m_layout.well;
            bottom = tile.top() - 1;
            for (int top = gap.top() - (gap.top() - m_layout.well.top()) % m_layout.cell;
                 !gap.isEmpty() && top <= gap.bottom(); top += m_layout.cell) {
                if (const QRect cell(tile.x(), top, tile.width(), tile.height());
                    dirty.intersects(cell))
                    drawWithin(painter, cell, gap, floor);
            }
        }
    }
}

void WellPainter::paintStack(QPainter &painter, const QRegion &dirty, const Board &board,
                             const StackPose &pose,
                             const std::function<double(Point)> &opacityOf) const
{
    const QRect limit =
        m_layout.well.adjusted(0, (kVisibleRows - kDrawnRows) * m_layout.cell, 0, 0);
    for (int y = 0; y < kDrawnRows + pose.risen; ++y) {
        const int lift = liftOf(pose, y);
        for (int x = 0; x < kColumns; ++x) {
            const QRect rect = m_layout.cellRect({x, y}).translated(0, -lift);
            if (!board.solid({x, y}) || !dirty.intersects(rect))
                continue;
            if (opacityOf)
                painter.setOpacity(opacityOf({x, y}));
            const bool inWell = rect.bottom() >= m_layout.well.top();
            drawWithin(painter, rect, limit,
                       m_tiles.pixmap(y < pose.greyRows ? Tile::Garbage : board.at({x, y}),
                                      inWell ? Tiles::Form::InWell : Tiles::Form::Solid));
        }
    }
    painter.setOpacity(1);
    paintClearedRows(painter, pose);
}

void WellPainter::paintShaft(QPainter &painter, const Shaft &shaft, const QColor &colour) const
{
    const QRect &well = m_layout.well;
    const int cell = m_layout.cell;
    const int line = std::max(2, m_layout.units(0.13));
    const QRect open(well.x() + shaft.left() * cell, well.y(), shaft.width * cell, well.height());
    const QColor stone = mixed(m_theme.well, colour, 0.24);
    const QColor joint = mixed(m_theme.well, colour, 0.1);
    const int gap = std::max(1, cell / 14);
    for (const QRect &side : QRegion(well) - open) {
        painter.fillRect(side, stone);
        for (int row = 0; row < kVisibleRows; ++row) {
            const int top = side.y() + row * cell;
            painter.fillRect(side.x(), top, side.width(), gap, joint);
            for (int x = side.x() + (1 + row % 2) * cell; x < side.right(); x += 2 * cell)
                painter.fillRect(x, top, gap, cell, joint);
        }
        painter.fillRect(side.x() < open.x() ? open.x() - line : side.x(), side.y(), line,
                         side.height(), colour);
    }
}

void WellPainter::paintPiece(QPainter &painter, const Game &game, const StackPose &pose) const
{
    if (!game.piece())
        return;
    const Piece &piece = *game.piece();
    const auto draw = [&](const Piece &shape, Tiles::Form form, int lift) {
        for (const Point cell : shape.cells()) {
            if (cell.y < kDrawnRows)
                drawWithin(painter, m_layout.cellRect(cell).translated(0, -lift),
                           m_layout.playArea(), m_tiles.pixmap(tileOf(piece.type), form));
        }
    };
    if (game.rules().ghost) {
        const Piece ghost = game.board().dropped(piece);
        draw(ghost, Tiles::Form::Ghost, liftOf(pose, ghost.bottomLeft().y));
    }
    if (game.lockTime() != kNever) // it dims as the lock comes nearer
        painter.setOpacity(0.5
                           + 0.5 * double(game.lockTime() - game.time())
                                 / std::max(1, game.rules().lockDelayAt(game.level())));
    draw(piece, Tiles::Form::Solid, 0);
    painter.setOpacity(1);
}

void WellPainter::paintOutline(QPainter &painter, const Outline &outline) const
{
    const bool strong = outline.weight == Outline::Weight::Strong;
    QPainterPath shape;
    painter.setOpacity(strong ? 0.5 : 0.2);
    for (const Point cell : outline.cells) {
        if (cell.y >= kVisibleRows)
            continue;
        shape.addRect(m_layout.cellRect(cell));
        painter.drawPixmap(m_layout.cellRect(cell).topLeft(), m_tiles.pixmap(outline.tile));
    }
    painter.setOpacity(1);
    shape = shape.simplified();
    // The line lies inside the shape, so that neighbours do not draw over each other.
    const QColor colour =
        outline.tile == Tile::Garbage ? m_theme.muted : m_theme.colourOf(outline.tile);
    painter.save();
    painter.setClipPath(shape, Qt::IntersectClip);
    painter.strokePath(shape, QPen(strong ? m_theme.text : withAlpha(colour, 0.75),
                                   2 * std::max(1, m_layout.cell / (strong ? 9 : 18)),
                                   Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.restore();
}

void WellPainter::paintMark(QPainter &painter, const Mark &mark) const
{
    const std::array colours{m_theme.accent, m_theme.good, m_theme.danger};
    const QColor &colour = colours[indexOf(mark.tone)];
    QPainterPath outline;
    for (const Point cell : mark.piece.cells()) {
        if (cell.y < kDrawnRows)
            outline.addRect(m_layout.cellRect(cell));
    }
    // A bad placement differs by its hatching and dashes too, not by colour alone.
    const bool bad = mark.tone == Mark::Tone::Bad;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, std::max(2.0, m_layout.cell / 11.0),
                        bad ? Qt::DotLine : Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    painter.setBrush(bad ? QBrush(colour, Qt::BDiagPattern) : QBrush(withAlpha(colour, 0.3)));
    painter.drawPath(outline.simplified());
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void WellPainter::paintMeters(QPainter &painter, const Game &game, int flying) const
{
    const auto segment = [this](const QRect &meter, int row) {
        const int gap = std::max(1, m_layout.cell / 14);
        return QRect(meter.x(), m_layout.cellRect({0, row}).y() + gap, meter.width(),
                     m_layout.cell - 2 * gap);
    };
    const int combo = game.position().chain.clearsInARow - 1;
    for (int y = 0; y < std::min(combo, kVisibleRows); ++y)
        painter.fillRect(segment(m_layout.comboMeter(), y), heatOf(y + 3, m_theme));

    const int waiting = game.position().garbage.waitingRows();
    const int rows = std::min(waiting, kVisibleRows);
    const QRect meter = m_layout.garbageMeter();
    for (int y = 0; y < rows; ++y)
        painter.fillRect(segment(meter, y),
                         withAlpha(m_theme.danger, y < waiting - flying ? 1 : 0.35));
    if (rows == 0)
        return;
    // Teeth along the floor, where it will come in, and a number for those who would rather read.
    const QRect &well = m_layout.well;
    const double tooth = m_layout.cell / 2.0;
    QPolygonF teeth;
    const double base = well.bottom() + m_layout.units(0.26);
    for (int i = 0; i <= 4 * kColumns; ++i)
        teeth << QPointF(well.x() + i * tooth / 2,
                         i % 2 == 0 ? base : well.bottom() - m_layout.cell * 0.1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.danger);
    painter.drawPolygon(teeth);
    QRect badge(0, 0, m_layout.units(0.72), m_layout.units(0.72));
    badge.moveCenter(m_layout.cellRect({0, rows}).center());
    badge.moveLeft(meter.x() < well.x() ? well.x() - badge.width() : well.right() + 1);
    paintPill(painter, badge, {}, m_theme.danger, m_theme);
    drawFitted(painter, badge, formatNumber(waiting), {m_layout.units(0.5), m_theme.onAccent});
}

void WellPainter::paintVerdict(QPainter &painter, const Match &match, int seat,
                               const QColor &colour, double entered) const
{
    const bool lost = match.game(seat).status() == Status::Lost;
    if (match.seats() < 2 || !(lost || match.winner() == seat))
        return;
    QRect band(0, 0, m_layout.well.width(), m_layout.units(lost ? 4.2 : 2.6));
    band.moveCenter({m_layout.well.center().x(), m_layout.well.y() + m_layout.units(6.5)});
    band.moveLeft(m_layout.well.x());
    const int shut = int(band.height() * (1 - easeOut(entered)) / 2);
    const QRect open = band.adjusted(0, shut, 0, -shut);
    const QColor &ink = lost ? m_theme.danger : colour;
    painter.fillRect(open, withAlpha(m_theme.well, 0.86));
    for (const int y : {open.top(), open.bottom() - m_layout.units(0.1)})
        painter.fillRect(open.x(), y, open.width(), m_layout.units(0.1) + 1, ink);
    const QString won = match.over() ? tr("Winner") : tr("Round won");
    //: A knock-out.
    drawZoomed(painter, band.adjusted(m_layout.units(0.5), 0, -m_layout.units(0.5), 0),
               lost ? tr("K.O.") : inCapitals(won),
               {.pixelSize = m_layout.units(lost ? 2.8 : 1.4),
                .colour = withAlpha(ink, 3 * entered),
                .face = TextStyle::Face::Display},
               1 + (lost ? 0.25 : -0.5) * (1 - easeOut(entered)));
}

void WellPainter::paintCount(QPainter &painter, const QRect &area, int count, double entered) const
{
    const int side = std::min(area.width(), m_layout.units(5.4));
    QRect rect(0, 0, side, side);
    rect.moveCenter(area.center());
    const double inset = side * 0.06;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_theme.accent, side * 0.035, Qt::SolidLine, Qt::RoundCap));
    for (int third = 0; third < std::min(count, 3); ++third)
        painter.drawArc(QRectF(rect).adjusted(inset, inset, -inset, -inset),
                        16 * (84 - 120 * third), -16 * 108);
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawZoomed(
        painter, rect, formatNumber(count),
        {.pixelSize = side * 3 / 5, .colour = m_theme.text, .face = TextStyle::Face::Display},
        1 + 0.35 * (1 - easeOut(entered)));
}

int WellPainter::liftOf(const StackPose &pose, int row) const
{
    return m_layout.units(pose.lift(row));
}

/// They melt into bars of light, and are squeezed out by the rows that fall.
void WellPainter::paintClearedRows(QPainter &painter, const StackPose &pose) const
{
    const QRect &well = m_layout.well;
    const QColor &hue = pose.tint == Tile::Empty ? m_theme.accent : m_theme.colourOf(pose.tint);
    const QColor shine = mixed(hue, Qt::white, m_theme.isDark() ? 0.55 : 0.3);
    for (RowSet rows = pose.cleared; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        const double floor = pose.floorOfCleared(y);
        const int top = well.bottom() + 1 - m_layout.units(floor + 1 - pose.settled);
        const int height = well.bottom() + 1 - m_layout.units(floor) - top;
        for (int x = 0; x < kColumns && height > 0; ++x) {
            if (std::abs(x - 4.5) < pose.wiped * kColumns / 2)
                continue;
            const QRect rect = QRect(well.x() + x * m_layout.cell, top, m_layout.cell, height)
                               & m_layout.playArea();
            const Tile tile = pose.before->solid({x, y}) ? pose.before->at({x, y}) : Tile::Garbage;
            const QColor colour = mixed(m_theme.colourOf(tile), shine, pose.flash);
            painter.fillRect(rect, colour);
            painter.fillRect(rect.adjusted(0, height / 4, 0, -height / 4),
                             mixed(colour, Qt::white, 0.7 * pose.flash));
        }
    }
}

} // namespace quadwell
