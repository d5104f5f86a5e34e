#include "ui/board/seat_layout.h"

#include "engine/rules/rules.h"

namespace quadwell {
namespace {

// In cells.
constexpr double kGap = 0.75;
constexpr double kMargin = 0.3;
constexpr double kAbove = 2.3;
constexpr double kHeight = 24;
constexpr double kBelow = 0.55;
constexpr double kNamePlate = 1.05;
constexpr double kCardTitle = 1.15;

constexpr double columnWidth(int seats)
{
    return seats == 1 ? 4.9 : 3.4;
}

constexpr double seatWidth(int seats)
{
    return kColumns + 2 * (columnWidth(seats) + kGap + kMargin);
}

} // namespace

std::vector<SeatLayout> SeatLayout::arrange(QSize area, int seats)
{
    const double height = kHeight + (seats == 1 ? 0 : kNamePlate);
    SeatLayout seat;
    seat.cell = std::max(
        4, int(std::min(area.width() / (seats * seatWidth(seats)), area.height() / height)));
    seat.previewCell = seat.units(seats == 1 ? 0.84 : 0.68);
    const QSize size(int(seat.cell * seatWidth(seats)), int(seat.cell * height));
    const QSize well = QSize(kColumns, kVisibleRows) * seat.cell;
    const QSize column(seat.units(columnWidth(seats)), well.height());
    const int spare = area.width() - seats * size.width();
    const int between = seats == 1 ? 0 : std::min(spare / 3, seat.cell);

    seat.spare = seats == 1 ? spare / 2 : 0;

    std::vector<SeatLayout> result;
    for (int i = 0; i < seats; ++i) {
        seat.bounds = {QPoint((spare - between) / 2 + i * (size.width() + between),
                              (area.height() - size.height()) / 2),
                       size};
        seat.well = {seat.bounds.topLeft()
                         + QPoint((size.width() - well.width()) / 2, seat.units(kAbove)),
                     well};
        seat.leftColumn = {seat.well.topLeft() - QPoint(seat.units(kGap) + column.width(), 0),
                           column};
        seat.rightColumn = {seat.well.topLeft() + QPoint(seat.units(kGap) + well.width(), 0),
                            column};
        seat.facing = seats == 1 ? 0 : 1 - 2 * i;
        result.push_back(seat);
    }
    return result;
}

SeatLayout SeatLayout::wellOnly(QSize area)
{
    const int cell = int(std::min(area.width() / (kColumns + 2 * kGap), area.height() / kHeight));
    const QSize whole = areaFor(std::max(4, cell));
    SeatLayout seat = arrange(whole, 1).front();
    const QPoint shift((area.width() - whole.width()) / 2, (area.height() - whole.height()) / 2);
    seat.well.translate(shift);
    seat.bounds = {{}, area};
    seat.leftColumn.moveLeft(area.width());
    seat.rightColumn.moveLeft(area.width());
    return seat;
}

QSize SeatLayout::areaFor(int cell)
{
    return {qRound(cell * seatWidth(1)) + 1, qRound(cell * kHeight)};
}

QRect SeatLayout::cellRect(Point point) const
{
    return {well.x() + point.x * cell, well.y() + (kVisibleRows - 1 - point.y) * cell, cell, cell};
}

QRect SeatLayout::pieceRect(const Piece &piece) const
{
    QRect rect;
    for (const Point point : piece.cells())
        rect |= cellRect(point);
    return rect;
}

std::optional<Point> SeatLayout::cellAt(QPoint pixel) const
{
    if (!well.contains(pixel))
        return std::nullopt;
    return Point{(pixel.x() - well.x()) / cell, (well.bottom() - pixel.y()) / cell};
}

QRect SeatLayout::playArea() const
{
    return well.adjusted(-units(kGap), -units(kAbove), units(kGap), units(kBelow));
}

QRect SeatLayout::holdCard() const
{
    return {leftColumn.topLeft(), nextCard(1).size()};
}

QRect SeatLayout::nextCard(int previews) const
{
    const int height = units(kCardTitle + 0.2) + previews * previewCell * 3;
    return {rightColumn.topLeft(), QSize(rightColumn.width(), height)};
}

QRect SeatLayout::cardTitle(const QRect &card) const
{
    return {card.x() + units(0.2), card.y() + units(0.2), card.width() - units(0.4),
            units(kCardTitle - 0.2)};
}

QPoint SeatLayout::cardSlot(const QRect &card, int index) const
{
    return {card.x() + card.width() / 2,
            card.y() + units(kCardTitle) + (2 * index + 1) * previewCell * 3 / 2};
}

QRect SeatLayout::callouts() const
{
    return {QPoint(leftColumn.x(), holdCard().bottom() + units(0.5)),
            QSize(leftColumn.width(), units(6.6))};
}

QRect SeatLayout::keyHints() const
{
    const int width = std::min(spare - units(kMargin), leftColumn.width());
    return width < units(3.6) ? callouts()
                              : QRect(bounds.x() - width, well.y(), width, well.height());
}

QRect SeatLayout::splits() const
{
    if (spare >= rightColumn.width() + units(kMargin))
        return {QPoint(bounds.right() + 1, well.y()), rightColumn.size()};
    return {QPoint(rightColumn.x(), nextCard(Rules().previews).bottom() + units(0.1)),
            figuresCard(rightColumn, 2).topRight() - QPoint(0, units(0.1))};
}

QRect SeatLayout::figure(const QRect &column, int fromBottom) const
{
    const int height = units(2.05);
    return {column.x() + units(0.2), column.bottom() + 1 + units(0.1) - (fromBottom + 1) * height,
            column.width() - 2 * units(0.2), height};
}

QRect SeatLayout::figuresCard(const QRect &column, int figures) const
{
    return {QPoint(column.x(), figure(column, figures - 1).y() - units(0.15)),
            column.bottomRight() + QPoint(0, units(0.23))};
}

QRect SeatLayout::garbageMeter() const
{
    const int x = facing > 0 ? well.right() + 1 + units(0.3) : well.x() - units(0.3) - units(0.32);
    return {x, well.y(), units(0.32), well.height()};
}

QRect SeatLayout::comboMeter() const
{
    const int x =
        facing > 0 ? well.x() - units(0.34) - units(0.18) : well.right() + 1 + units(0.34);
    return {x, well.y(), units(0.18), well.height()};
}

QRect SeatLayout::namePlate() const
{
    return {well.x() + cell, playArea().bottom() + 1, well.width() - 2 * cell, units(kNamePlate)};
}

QRect SeatLayout::caption() const
{
    const int top = (facing == 0 ? playArea() : namePlate()).bottom() + 1;
    return {well.x() - 3 * cell, top, well.width() + 6 * cell,
            std::min(cell, bounds.bottom() - top)};
}

} // namespace quadwell
