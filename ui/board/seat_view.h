#pragma once

#include "ui/board/callouts.h"
#include "ui/board/console_card.h"
#include "ui/board/effects.h"
#include "ui/board/panel_painter.h"
#include "ui/board/portrait.h"
#include "ui/board/veil.h"
#include "ui/board/well_painter.h"
#include "ui/look/look.h"

namespace quadwell {

/// One seat as it is shown: it hears the seat's events, says which pixels have changed, and paints.
class SeatView {
public:
    /// What the game itself does not know.
    struct Moment {
        Millis now = 0;
        bool hidden = false; ///< Paused: nothing may be studied.
        int count = 0;       ///< Shown before a paused game goes on.
        int flying = 0;      ///< Garbage rows that are still on their way.
    };

    explicit SeatView(int seat)
        : m_seat(seat)
    {
    }

    /// For another match, or another look.
    void reset(const Match &match, const Look &look);
    void arrange(const Match &match, const Look &look, const SeatLayout &layout);
    void hear(const Event &event, const Match &match, Millis now);
    void passBest(Millis now);
    void celebrate(Millis now);
    void stopMoving();

    /// What must be painted again, in device pixels.
    QRegion update(const Match &match, const Moment &moment);
    /// When the picture next changes by itself; kNever if it does not.
    Millis nextChange() const;
    void paint(QPainter &painter, const QRegion &dirty, const Match &match) const;
    /// Sparks and words, which may reach over the other seat's cards.
    void paintOver(QPainter &painter, const QRegion &dirty) const;

    const SeatLayout &layout() const { return m_layout; }
    const Theme &theme() const { return m_theme; }
    /// What paint() covers completely.
    QRect opaqueArea() const { return m_layout.well.translated(m_shift); }
    QColor colour() const;
    const Callouts &callouts() const { return m_callouts; }
    int lastClearedRow() const { return m_lastClearedRow; }

    SeatNotes notes;

private:
    /// What was last drawn of the state that seldom changes.
    struct Shown {
        Board board;
        int waiting = 0;
        int flying = 0;
        int combo = 0;
        int count = 0;
        int level = 0;
        std::optional<int> winner;
        bool lost = false;
        bool danger = false;

        bool operator==(const Shown &) const = default;
    };

    struct Dealt {
        std::vector<PieceType> previews;
        std::optional<PieceType> hold;
        bool holdUsed = false;
    };

    QRegion updateCards(const Game &game);
    void paintWell(QPainter &painter, const QRegion &dirty, const Match &match) const;
    void paintStack(QPainter &painter, const QRegion &dirty, const Game &game,
                    StackPose pose) const;
    bool veiled(const Game &game) const;
    bool countFitsWell() const;
    double entered() const;

    int m_seat;
    bool m_still = false;
    bool m_twoSeats = false;
    Theme m_theme;
    SeatLayout m_layout;
    std::optional<WellPainter> m_well;
    std::optional<PanelPainter> m_panels;
    std::optional<ConsoleCard> m_console;

    Effects m_effects;
    Callouts m_callouts;
    Counters m_counters;
    Portrait m_portrait;
    StackMotion m_motion;
    Veil m_veil;

    Moment m_moment;
    Shown m_shown;
    Dealt m_dealt;
    QRegion m_moving; ///< What the piece, its ghost and the effects covered when last updated.
    QPoint m_shift;
    Millis m_announced = -kNever / 2; ///< When the count or the verdict last changed.
    int m_lastClearedRow = 0;
    int m_grade = 0;
    bool m_rollNext = false;
    bool m_passedBest = false;
};

} // namespace quadwell
