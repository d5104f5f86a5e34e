#pragma once

#include "engine/rules/event.h"
#include "ui/board/seat_layout.h"
#include "ui/look/theme.h"

#include <QRegion>

namespace quadwell {

/// Draws one frame of each animation. `progress` runs from 0 to 1.
struct EffectShapes {
    static constexpr int kLongestTrail = 12; ///< Rows.
    static constexpr Millis kRocketLife = 900;
    static constexpr Millis kRocketGap = 420;

    QPainter &painter;
    const SeatLayout &layout;
    const Theme &theme;

    double progress = 0;

    // Behind the stack.
    void trail(const Event::HardDropped &drop) const;
    /// Colour sweeps up through an empty well.
    void prism() const;

    // In front of it.
    void lockFlash(const Piece &piece) const;
    /// Chips fly out through the walls from the rows that went.
    void shards(const Event::Locked &lock, std::uint64_t seed) const;
    /// Light bursts out through the walls, and narrows to the seam where the stack closes.
    void beams(const Event::Locked &lock) const;
    void whirl(const Piece &piece) const;
    /// Light runs up both walls.
    void wallLight(const QColor &colour) const;
    void embers(int combo, std::uint64_t seed) const;
    void rocket(int index, const QColor &colour) const;

    static QRegion shardsArea(const SeatLayout &layout, RowSet rows);
    static QRect prismArea(const SeatLayout &layout, double progress);
    static QRect whirlArea(const SeatLayout &layout, const Piece &piece);
    static QRegion wallsArea(const SeatLayout &layout);
    static QRect rocketArea(const SeatLayout &layout, int index);
};

} // namespace quadwell
