#pragma once

#include "ui/screens/scores/game_table.h"
#include "ui/shell/screen.h"

#include <QTableView>

namespace quadwell {

/// Shows a GameTable with one row always chosen. Only the lead column's text is ever cut short:
/// where room is short, lesser columns go.
class GameList : public QTableView {
    Q_OBJECT

public:
    /// Where the player was, for the list that takes this one's place.
    struct Place {
        QUuid game;
        int row = 0; ///< If the game is gone.
        int scrolled = 0;
    };

    /// It owns the table, which must have a row. With `notes`, rows have room for two lines.
    GameList(Screen &screen, GameTable *table, const Place &place, bool notes);

    const ScoreRow &chosen() const { return m_table->games()[std::max(0, currentIndex().row())]; }
    Place place() const;
    /// Left and Right leave the list for these, however long it is.
    void setExits(QWidget *back, QWidget *onward);

Q_SIGNALS:
    void chosenChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    int widthNeeded(int column) const;
    void fitColumns();

    GameTable *m_table;
    Kit m_kit;
    bool m_notes;
    QPointer<QWidget> m_back;
    QPointer<QWidget> m_onward;
};

} // namespace quadwell
