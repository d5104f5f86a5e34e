#pragma once

#include "ui/shell/screen.h"

namespace quadwell {

/// The part of Home that offers the current player's unfinished games. Collapsed, it shows the
/// latest; expanded, all of them in pages, so its size and build time do not depend on their count.
class ContinueList : public QObject {
    Q_OBJECT

public:
    static constexpr int kPageSize = 4;

    explicit ContinueList(Screen &screen);

    /// Null if there are no unfinished games.
    QLayout *build();
    void collapse();

private:
    QLayout *createHeader(int gameCount);
    QPushButton *createPageButton(int pageStep, int pageCount);
    QWidget *createRow(const SuspendedGame &game, int index);
    QString formatPageNumber(int pageCount) const;
    QString describeProgress(const SuspendedGame &game) const;
    void confirmDelete(const SuspendedGame &game);

    Screen &m_screen;
    bool m_expanded = false;
    int m_pageIndex = 0;
};

} // namespace quadwell
