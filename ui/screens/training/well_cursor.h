#pragma once

#include "ui/board/board_view.h"

namespace quadwell {

/// A frame that the arrows move over a well, so that keys and a pad can paint. It is there only
/// while it has the keyboard.
class WellCursor : public QWidget {
    Q_OBJECT

public:
    WellCursor(BoardView &board, const GameModel &model, const Look &look);

    void begin();
    static QString titleOf(Tile tile);

Q_SIGNALS:
    void touched(quadwell::Point cell);
    void tileChosen(quadwell::Tile tile);
    /// To the next colour, or with -1 to the one before.
    void brushTurned(int by);
    void rowAdded(int y);
    void rowRemoved(int y);
    void closed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    void focusOutEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void sayCell();

    BoardView &m_board;
    const GameModel &m_model;
    const Look &m_look;
    Point m_cell{4, 0};
};

} // namespace quadwell
