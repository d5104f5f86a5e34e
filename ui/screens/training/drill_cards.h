#pragma once

#include "engine/solver/book.h"
#include "engine/training/drill.h"
#include "ui/shell/screen.h"

namespace quadwell {

/// How a drill is shown in a list, with the current player's progress.
class DrillCards {
    Q_DECLARE_TR_FUNCTIONS(DrillCards)

public:
    explicit DrillCards(const Screen &screen)
        : m_screen(screen)
    {
    }

    /// It opens the drill, and is named by Drill::id(). `more` is a further line of description.
    QPushButton *card(const Drill &drill, const QString &more = {}) const;

    QString title(const Drill &drill) const;
    /// A dot for each step to being learnt.
    QString progress(const Drill &drill) const;
    QString spokenProgress(const Drill &drill) const;
    /// A T that clears rows stands out. `cell` is in the kit's units.
    QPixmap picture(const Board &drawing, int cell, int leastRows = 5) const;

    /// Such as "T-spin double → T-spin triple".
    static QString payOffs(const Opener &opener);
    static QString spinTitle(int lines);
    static QString percent(const Odds &odds);

private:
    const Screen &m_screen;
};

} // namespace quadwell
