#pragma once

#include "ui/board/board_view.h"
#include "ui/shell/screen.h"

namespace quadwell {

/// The part of a screen that shows a model. It may have a panel, which stands beside the board in
/// a wide window and below it in a narrow one, and a card laid over it all.
class BoardPane : public QWidget {
    Q_OBJECT

public:
    static constexpr int kCardWidth = 330; ///< In the kit's units.

    BoardPane(Screen &screen, GameModel &model);

    /// Replaces the panel and the card. Null is none.
    void build(QLayout *panel, QLayout *card = nullptr, int cardWidth = kCardWidth);
    /// Until the next build.
    void placeInCorner(QWidget *widget);
    bool hasPanel() const { return m_panel != nullptr; }
    /// Gives the keyboard to the panel's first control.
    void focusPanel();
    /// What holds the card; null if there is none.
    QWidget *card() const { return m_overlay; }
    BoardView &board() const { return *m_board; }
    bool wide() const { return m_screen.width() * 10 > m_screen.height() * 11; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void placePanel(QLayout *content);
    void placeCard(QLayout *content, int cardWidth);
    const Kit &kit() const { return m_screen.kit(); }

    Screen &m_screen;
    QBoxLayout *m_layout;
    BoardView *m_board;
    QWidget *m_panel = nullptr;
    QWidget *m_overlay = nullptr;
    QWidget *m_corner = nullptr;
    bool m_builtWide = false;
};

} // namespace quadwell
