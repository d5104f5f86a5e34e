#pragma once

#include "engine/training/position_shelf.h"
#include "ui/screens/training/study_tools.h"

namespace quadwell {

/// In Practice: fumens in and out, comments, and the player's saved positions.
class PositionsTab : public QObject {
    Q_OBJECT

public:
    PositionsTab(const StudyTools &tools, PracticeHistory &history);

    TabHalves build();
    /// The open fumen's comment and page turner, for above any tab. Null if there is neither.
    QLayout *pageRow();

    void copyPosition() const;
    void copyLine() const;
    void paste();
    /// Back to the open page. False if there is none or nothing has changed, which closes it.
    bool reopen();

Q_SIGNALS:
    /// A fumen or a saved position is on the board.
    void opened();

private:
    QWidget *commentField();
    QLayout *savedRow(const SavedPosition &saved);
    void copy(const std::vector<FumenPage> &pages, const QString &notice) const;
    void open(const QString &fumen, const QString &pattern = {});
    void showPage(std::size_t index);
    void askToSave();
    void save(const QString &name);
    Screen &screen() const { return m_tools.screen; }

    const StudyTools &m_tools;
    PracticeHistory &m_history;
    PositionShelf m_shelf;
    std::vector<FumenPage> m_pages;
    std::string m_pattern;
    std::size_t m_page = 0;
    bool m_changedSinceOpened = false;
};

} // namespace quadwell
