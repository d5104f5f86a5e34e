#pragma once

#include "engine/modes/match.h"
#include "engine/movegen/move.h"
#include "ui/look/look.h"
#include "ui/look/tiles.h"

#include <QTimer>
#include <QWidget>

namespace quadwell {

/// A small picture of a game, played by a hasty bot. It moves only while it is on show.
class Miniature : public QWidget {
public:
    static constexpr int kRowsShown = 15;

    /// `cell` is in logical pixels. A still one shows the position after a few pieces.
    Miniature(const Look &look, const Setup &setup, int cell, bool moving);

    /// Lowers each piece by a row. The timer calls this.
    void step();
    const Match &match() const { return m_match; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Drop {
        Move target;
        int rowsAbove = 0;
    };

    void startOver();
    void aim(int seat);
    void land(int seat);
    void paintWell(QPainter &painter, const Tiles &tiles, int seat, QPoint origin) const;

    const Look &m_look;
    Setup m_setup;
    Match m_match;
    std::array<std::optional<Drop>, 2> m_drops;
    Tiles m_tiles;
    bool m_moving;
    bool m_instant;
    std::optional<Piece> m_lastPiece; ///< Unless the stack has moved since.
    QTimer m_timer;
};

} // namespace quadwell
