#pragma once

#include "ui/board/counters.h"
#include "ui/board/notes.h"
#include "ui/board/seat_layout.h"
#include "ui/look/tiles.h"

#include <QCoreApplication>

namespace quadwell {

/// Draws the cards and the text around one well, in device pixels. Each part skips what lies
/// outside `dirty`.
class PanelPainter {
    Q_DECLARE_TR_FUNCTIONS(PanelPainter)

public:
    PanelPainter(const Theme &theme, bool patterns, const SeatLayout &layout);

    void paintPreviews(QPainter &painter, const QRegion &dirty, const Game &game,
                       const SeatNotes &notes, bool hidden) const;
    /// The first figure is gold once the player's best is passed.
    void paintCounters(QPainter &painter, const QRegion &dirty, const Counters &counters,
                       bool best) const;
    void paintNotes(QPainter &painter, const QRegion &dirty, const SeatNotes &notes) const;
    /// With a name, for one of two seats, the caption stands under its plate.
    void paintCaption(QPainter &painter, const QRegion &dirty, const SeatNotes &notes,
                      const QString &name, const QColor &colour) const;

private:
    void paintFigure(QPainter &painter, const QRect &rect, const QString &title,
                     const Counters::Counter &counter, const QColor &colour) const;
    void paintSplits(QPainter &painter, const std::vector<Split> &splits) const;
    const QColor &colourOf(SideNote::Tone tone) const;

    Theme m_theme;
    SeatLayout m_layout;
    Tiles m_tiles;
};

} // namespace quadwell
