#pragma once

#include "engine/rules/twists.h"
#include "ui/look/look.h"
#include "ui/look/tiles.h"

#include <QWidget>

namespace quadwell {

/// A board to paint on. The mouse paints and its right button erases; the arrows move a cursor,
/// which leaves at the edges, and Enter or Space fills or empties its cell.
class BoardCanvas : public QWidget {
    Q_OBJECT

public:
    /// `cell` is in logical pixels.
    BoardCanvas(const Look &look, int rows, int cell);

    void display(const Board &board, const Shaft &shaft);
    void setBrush(Tile tile) { m_brush = tile; }
    /// The middle of a cell.
    QPoint centreOf(Point cell) const;

Q_SIGNALS:
    void edited(const quadwell::Board &board);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    /// In device pixels.
    QRect rectOf(Point cell) const;
    std::optional<Point> cellAt(QPointF position) const;
    bool paintable(Point cell) const;
    Tile toggled(Point cell) const;
    void put(Point cell, Tile tile);
    void sayCursor();

    const Look &m_look;
    int m_rows;
    Board m_board;
    Shaft m_shaft;
    Tiles m_tiles;
    Point m_cursor{4, 0};
    Tile m_brush = Tile::Garbage;
    Tile m_stroke = Tile::Garbage; ///< What the drag under way paints.
    QPointF m_dragged;
    bool m_showsCursor = true;
};

} // namespace quadwell
