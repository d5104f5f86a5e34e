#pragma once

#include "engine/modes/match.h"
#include "ui/board/seat_layout.h"
#include "ui/widgets/rival_art.h"

#include <QRegion>

namespace quadwell {

/// The face of an opponent from the ladder, beside its well. It shows how the match is going.
class Portrait {
public:
    /// After a change of match, theme or size.
    void forget() { m_face = {}; }
    /// Returns what must be painted again.
    QRegion update(const Match &match, int seat, bool inDanger, const SeatLayout &layout,
                   const Theme &theme);
    void paint(QPainter &painter, const QRegion &dirty, const SeatLayout &layout,
               const Theme &theme) const;

private:
    QPixmap m_face;
    Mood m_mood = Mood::Calm;
};

} // namespace quadwell
