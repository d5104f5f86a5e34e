#pragma once

#include "engine/rules/board.h"

#include <QRect>

#include <optional>
#include <vector>

namespace quadwell {

/// Two open rows above the well show a new piece whole.
inline constexpr int kDrawnRows = kVisibleRows + 2;

/// Where one player's well and panels stand, in whole device pixels.
struct SeatLayout {
    int cell = 0;
    int previewCell = 0;
    QRect bounds;
    QRect well;
    QRect leftColumn; ///< Beside the well and as tall.
    QRect rightColumn;
    int facing = 0; ///< 1 with an opponent to the right, -1 with one to the left.
    int spare = 0;  ///< Free width on each side of a lone seat.

    /// Centres the seats, as large as the area allows.
    static std::vector<SeatLayout> arrange(QSize area, int seats);
    /// One well that fills the area; the panels fall outside it.
    static SeatLayout wellOnly(QSize area);
    /// The area in which one seat gets cells of this size.
    static QSize areaFor(int cell);

    int units(double cells) const { return qRound(cells * cell); }
    QRect cellRect(Point point) const;
    QRect pieceRect(const Piece &piece) const;
    std::optional<Point> cellAt(QPoint pixel) const;
    /// The well with its frame, its meters and the rows above.
    QRect playArea() const;
    QRect holdCard() const;
    QRect nextCard(int previews) const;
    QRect cardTitle(const QRect &card) const;
    QPoint cardSlot(const QRect &card, int index) const;
    QRect callouts() const;
    /// Outside the left column if there is room, or else where the call-outs are.
    QRect keyHints() const;
    /// Outside the right column if there is room, or else under the previews.
    QRect splits() const;
    /// Figures stack up from the floor; `fromBottom` counts from 0.
    QRect figure(const QRect &column, int fromBottom) const;
    QRect figuresCard(const QRect &column, int figures) const;
    /// On the side that faces the opponent.
    QRect garbageMeter() const;
    QRect comboMeter() const;
    QRect namePlate() const;
    QRect caption() const;
};

} // namespace quadwell
