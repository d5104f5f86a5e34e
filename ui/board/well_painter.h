#pragma once

#include "engine/modes/match.h"
#include "ui/board/notes.h"
#include "ui/board/seat_layout.h"
#include "ui/board/stack_motion.h"
#include "ui/look/tiles.h"

#include <QCoreApplication>

#include <functional>

namespace quadwell {

/// Draws the parts of one well, in device pixels. Each skips what lies outside `dirty`.
class WellPainter {
    Q_DECLARE_TR_FUNCTIONS(WellPainter)

public:
    WellPainter(const Theme &theme, bool patterns, const SeatLayout &layout);

    void paintWalls(QPainter &painter, const QRegion &dirty, const QColor &colour,
                    bool danger) const;
    /// With paintStack(), it covers every pixel of the well.
    void paintFloor(QPainter &painter, const QRegion &dirty, const Board &board,
                    const StackPose &pose) const;
    void paintStack(QPainter &painter, const QRegion &dirty, const Board &board,
                    const StackPose &pose,
                    const std::function<double(Point)> &opacityOf = {}) const;
    /// Covers the columns that a narrow well lacks.
    void paintShaft(QPainter &painter, const Shaft &shaft, const QColor &colour) const;
    void paintPiece(QPainter &painter, const Game &game, const StackPose &pose) const;
    void paintOutline(QPainter &painter, const Outline &outline) const;
    void paintMark(QPainter &painter, const Mark &mark) const;
    /// `flying` of the waiting rows have yet to be seen to arrive.
    void paintMeters(QPainter &painter, const Game &game, int flying) const;
    /// A knock-out, or who won. `entered` runs from 0 to 1.
    void paintVerdict(QPainter &painter, const Match &match, int seat, const QColor &colour,
                      double entered) const;
    void paintCount(QPainter &painter, const QRect &area, int count, double entered) const;

private:
    int liftOf(const StackPose &pose, int row) const;
    void paintClearedRows(QPainter &painter, const StackPose &pose) const;

    Theme m_theme;
    SeatLayout m_layout;
    Tiles m_tiles;
};

} // namespace quadwell
