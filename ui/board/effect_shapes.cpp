#include "ui/board/effect_shapes.h"

#include "ui/board/card.h"
#include "ui/board/easing.h"

#include <QPainter>

#include <bit>
#include <cmath>
#include <numbers>

namespace quadwell {
namespace {

constexpr double kReach = 2.8; ///< Cells from a wall.
constexpr double kWhirl = 3.2;
constexpr int kPrismTravel = 33;
constexpr int kPrismDepth = 8;

double between(Random &random, double low, double high)
{
    return low + (high - low) * random.below(1000) / 1000.0;
}

QRect square(QPointF centre, double size)
{
    return QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size)).toRect();
}

/// `side` is -1 for the left wall and 1 for the right.
double wallX(const SeatLayout &layout, int side)
{
    return side < 0 ? layout.well.left() : layout.well.right() + 1;
}

QRect rowsRect(const SeatLayout &layout, RowSet rows)
{
    return layout.cellRect({0, std::countr_zero(rows)})
           | layout.cellRect({kColumns - 1, int(std::bit_width(rows)) - 1});
}

} // namespace

void EffectShapes::trail(const Event::HardDropped &drop) const
{
    const double length =
        std::min(drop.rowsFallen, kLongestTrail) * layout.cell * (1 - 0.8 * progress);
    const QColor &colour = theme.colourOf(tileOf(drop.piece.type));
    for (const Point cell : drop.piece.cells()) {
        if (drop.piece.covers(cell + Point{0, 1}))
            continue;
        const QRect top = layout.cellRect(cell);
        const QRect streak(top.x(), top.y() - int(length), top.width(), int(length));
        QLinearGradient fade(streak.topLeft(), streak.bottomLeft());
        fade.setStops({{0, withAlpha(colour, 0)}, {1, withAlpha(colour, 0.32 * (1 - progress))}});
        painter.fillRect(streak & layout.well, fade);
        const QPointF mote(top.x() + layout.cell * (0.25 + 0.17 * (cell.x * 7 % 4)),
                           top.y()
                               - layout.cell * (0.4 + (1 + cell.x * 5 % 3) * easeOut(progress)));
        painter.fillRect(square(mote, layout.cell * 0.16 * (1 - progress)) & layout.well, colour);
    }
}

void EffectShapes::prism() const
{
    for (int y = 0; y < kVisibleRows; ++y) {
        for (int x = 0; x < kColumns; ++x) {
            const double distance = y + std::abs(x - 4.5);
            const double wave = (progress * kPrismTravel - distance) / kPrismDepth;
            if (wave <= 0 || wave >= 1)
                continue;
            const double swell = std::sin(wave * std::numbers::pi);
            const QColor hue =
                QColor::fromHsvF(float(std::fmod(0.12 + distance / 22, 1.0)), 0.7F, 1);
            painter.fillRect(
                square(QRectF(layout.cellRect({x, y})).center(), layout.cell * 0.56 * swell),
                withAlpha(hue, 0.85 * swell));
        }
    }
}

void EffectShapes::lockFlash(const Piece &piece) const
{
    for (const Point cell : piece.cells()) {
        painter.fillRect(layout.cellRect(cell).adjusted(1, 1, 0, 0) & layout.playArea(),
                         withAlpha(Qt::white, 0.5 * (1 - progress) * (1 - progress)));
    }
}

void EffectShapes::shards(const Event::Locked &lock, std::uint64_t seed) const
{
    Random random{seed};
    const bool big = lock.clear.difficult();
    const int count = big ? 14 : 4 + 2 * lock.clear.lines;
    const double force = big ? kReach - 0.3 : 0.9 + 0.3 * lock.clear.lines;
    const QRect area = shardsArea(layout, lock.rows).boundingRect();
    for (RowSet rows = lock.rows; rows != 0; rows &= rows - 1) {
        const QRect row = layout.cellRect({0, std::countr_zero(rows)});
        for (int i = 0; i < count; ++i) {
            const int side = i % 2 * 2 - 1;
            const QPointF from(wallX(layout, side) + side * layout.cell * 0.25,
                               row.y() + between(random, 0, layout.cell));
            const QPointF push(side * between(random, 0.15, 1) * force,
                               between(random, -0.7, 0.15) * force);
            const QPointF fall(0, 1.3 * progress * progress);
            const double size =
                between(random, 0.16, big ? 0.42 : 0.28) * (1 - progress * progress);
            painter.fillRect(
                square(from + (push * easeOut(progress) + fall) * layout.cell, size * layout.cell)
                    & area,
                theme.tiles[random.below(7)]);
        }
    }
}

void EffectShapes::beams(const Event::Locked &lock) const
{
    const QRect rows = rowsRect(layout, lock.rows);
    const double narrowed = easeOut(std::min(1.0, progress * 1.7));
    const int height = std::max(layout.units(0.1), int(rows.height() * (1 - narrowed)));
    const QColor colour =
        lock.clear.backToBack ? goldOf(theme) : inkOf(tileOf(lock.piece.type), theme);
    const int length = layout.units(kReach * std::min(1.0, 0.45 + 5 * progress));
    for (const int side : {-1, 1}) {
        const int wall = int(wallX(layout, side));
        QLinearGradient light(wall, 0, wall + side * length, 0);
        light.setStops({{0, withAlpha(mixed(colour, Qt::white, 0.4), 0.9 * (1 - progress))},
                        {0.25, withAlpha(colour, 0.5 * (1 - progress))},
                        {1, withAlpha(colour, 0)}});
        painter.fillRect(
            QRect(side < 0 ? wall - length : wall, rows.bottom() + 1 - height, length, height),
            light);
    }
}

void EffectShapes::whirl(const Piece &piece) const
{
    const QPointF centre = QRectF(whirlArea(layout, piece)).center();
    const double spread = easeOut(progress);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[share, turn] : {std::pair{1.0, -1}, {0.72, 1}}) {
        const double radius = layout.cell * (1.1 + (kWhirl - 1.3) * spread) * share;
        painter.setPen(QPen(
            withAlpha(mixed(inkOf(Tile::T, theme), theme.text, 1 - share), 1.6 * (1 - progress)),
            layout.cell * 0.2 * share * (1.1 - progress), Qt::SolidLine, Qt::RoundCap));
        for (int arm = 0; arm < 3; ++arm) {
            painter.drawArc(QRectF(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2),
                            int(16 * (120 * arm + turn * 220 * spread)),
                            int(16 * (85 - 60 * progress)));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void EffectShapes::wallLight(const QColor &colour) const
{
    const QRect &well = layout.well;
    const int length = layout.units(10);
    const int top = well.bottom() - int((well.height() + length) * progress * (1.5 - progress / 2));
    for (const auto &[width, alpha] : {std::pair{0.55, 0.25}, {0.3, 1.0}}) {
        QLinearGradient light(0, top, 0, top + length);
        light.setStops({{0, withAlpha(colour, 0)},
                        {0.04, withAlpha(mixed(colour, Qt::white, 0.6), alpha)},
                        {0.2, withAlpha(colour, alpha)},
                        {1, withAlpha(colour, 0)}});
        const int thick = layout.units(width);
        const QRect walls = well.adjusted(-thick, 0, thick, 0);
        painter.fillRect(QRect(walls.x(), top, thick, length) & walls, light);
        painter.fillRect(QRect(well.right() + 1, top, thick, length) & walls, light);
    }
}

void EffectShapes::embers(int combo, std::uint64_t seed) const
{
    Random random{seed};
    for (int i = 0; i < 14 * std::min(combo, 10); ++i) {
        const double life = std::min(1.0, progress * between(random, 1, 1.8));
        const double out = between(random, 0.3, 0.55) + 0.06 * std::sin(9 * life + i);
        const double up =
            between(random, 0.3, std::min(15, 2 * combo)) + between(random, 2, 5) * life;
        const int side = i % 2 * 2 - 1;
        painter.fillRect(square({wallX(layout, side) + side * out * layout.cell,
                                 layout.well.bottom() - up * layout.cell},
                                layout.cell * 0.26 * (1 - life)),
                         heatOf(3 + random.below(combo), theme));
    }
}

void EffectShapes::rocket(int index, const QColor &colour) const
{
    const QRect area = rocketArea(layout, index);
    Random random{std::uint64_t(index)};
    constexpr int rays = 30;
    for (int ray = 0; ray < rays; ++ray) {
        const double angle = (ray + between(random, 0, 0.6)) * 2 * std::numbers::pi / rays;
        const double reach = area.width() * 0.43 * (ray % 3 == 0 ? 0.5 : between(random, 0.8, 1));
        for (int dot = 0; dot < 6; ++dot) {
            const double age = std::max(0.0, progress - 0.05 * dot);
            const QPointF at = area.center()
                               + QPointF(std::cos(angle), std::sin(angle)) * reach * easeOut(age)
                               + QPointF(0, area.height() * (0.1 * age * age - 0.04));
            painter.fillRect(square(at, layout.cell * (0.2 - 0.022 * dot)
                                            * std::min(0.3 + 5 * age, 1.3 - 0.7 * progress))
                                 & area,
                             withAlpha(mixed(colour, theme.text, dot == 0 ? 0.6 : 0),
                                       std::min(1.0, 2.6 * (1 - progress)) * (1 - 0.13 * dot)));
        }
    }
}

QRegion EffectShapes::shardsArea(const SeatLayout &layout, RowSet rows)
{
    const int reach = layout.units(kReach) + 1;
    const QRect all =
        rowsRect(layout, rows).adjusted(-reach, -layout.units(2), reach, layout.units(1.5));
    return QRegion(all) - all.adjusted(reach, 0, -reach, 0);
}

QRect EffectShapes::prismArea(const SeatLayout &layout, double progress)
{
    const int front = int(progress * kPrismTravel);
    return (layout.cellRect({0, front})
            | layout.cellRect({kColumns - 1, front - kPrismDepth - kColumns / 2}))
           & layout.well;
}

QRect EffectShapes::whirlArea(const SeatLayout &layout, const Piece &piece)
{
    return square(layout.pieceRect(piece).center(), 2 * kWhirl * layout.cell);
}

QRegion EffectShapes::wallsArea(const SeatLayout &layout)
{
    const QRect all = layout.playArea();
    return QRegion(all) - QRect(layout.well.x(), all.y(), layout.well.width(), all.height());
}

/// On each side in turn, in the open sky if the window has any, and never over the well.
QRect EffectShapes::rocketArea(const SeatLayout &layout, int index)
{
    constexpr std::array heights{3.0, 1.6, 7.5, 6.0, 1.2, 3.6};
    const int side = index % 2 == 0 ? 1 : -1;
    const bool open = layout.spare >= layout.units(4.5);
    const double size =
        open ? std::min(layout.spare, layout.units(6.5)) : layout.leftColumn.width();
    const double out =
        open ? layout.bounds.width() / 2.0 + size / 2
                   + std::min(layout.spare - size, 3.0 * layout.cell) * (index % 3) / 2
             : layout.playArea().width() / 2.0 + size / 2;
    return square({QRectF(layout.well).center().x() + side * out,
                   layout.well.y() + heights[index % heights.size()] * layout.cell},
                  size);
}

} // namespace quadwell
