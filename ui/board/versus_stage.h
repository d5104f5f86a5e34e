#pragma once

#include "engine/modes/match.h"
#include "ui/board/seat_layout.h"
#include "ui/look/theme.h"

#include <QCoreApplication>
#include <QRegion>

namespace quadwell {

/// What belongs to both seats of a match: the score in rounds, and attacks on their way.
class VersusStage {
    Q_DECLARE_TR_FUNCTIONS(VersusStage)

public:
    struct Side {
        SeatLayout layout;
        QColor colour;
    };
    using Sides = std::array<Side, 2>;

    static QString nameOf(const Setup &setup, int seat);
    static QRect scoreArea(const Sides &sides);
    static void paintScore(QPainter &painter, const Sides &sides, const Match &match,
                           const Theme &theme);

    /// From a row of this seat to a height on the other's meter.
    void launch(int seat, int rows, int fromRow, int toRow, Millis now);
    void clear() { m_attacks.clear(); }
    void expire(Millis now);
    bool moving() const { return !m_attacks.empty(); }
    int rowsFlyingTo(int seat, Millis now) const;
    QRegion attacksArea(const Sides &sides, Millis now) const;
    void paintAttacks(QPainter &painter, const Sides &sides, const Theme &theme, Millis now) const;

private:
    struct Attack {
        int seat = 0;
        int rows = 0;
        int fromRow = 0;
        int toRow = 0;
        Millis start = 0;

        QPointF position(const Sides &sides, Millis time) const;
        double radius(int cell) const;
    };

    std::vector<Attack> m_attacks;
};

} // namespace quadwell
