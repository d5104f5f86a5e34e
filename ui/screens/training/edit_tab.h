#pragma once

#include "ui/screens/training/study_tools.h"
#include "ui/screens/training/well_cursor.h"

namespace quadwell {

/// In Practice: painting, rows, the mirror, and the rules. The mouse paints under any tab.
class EditTab : public QObject {
    Q_OBJECT

public:
    EditTab(const StudyTools &tools, PracticeHistory &history);

    TabHalves build();

private:
    QLayout *palette();
    QLayout *ruleChoices();
    void setBrush(Tile tile);
    void paint(Point cell, bool firstOfStroke);
    void setBoard(const Board &board, bool amend = false);
    void addRow(int y);
    void removeRow(int y);
    void mirror();
    const Board &board() const { return m_history.game().board(); }

    const StudyTools &m_tools;
    PracticeHistory &m_history;
    WellCursor *m_cursor;
    Tile m_brush = Tile::Garbage;
    Tile m_stroke = Tile::Garbage; ///< What the stroke under way paints.
    bool m_strokeBegun = false;    ///< It has changed a cell.
};

} // namespace quadwell
