#pragma once

#include "ui/screens/scores/game_list.h"
#include "ui/screens/scores/period.h"
#include "ui/screens/scores/replay_desk.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// Every ended or imported game of the current player, the newest first.
class GamesPage : public Screen {
    Q_OBJECT

public:
    GamesPage(Services &services, Navigator &navigator);

protected:
    void build() override;
    void entered() override { m_replays.survey(); }

private:
    void fill(QVBoxLayout &content);
    QLayout *filters(const QList<ScoreRow> &games);
    Selection select(const QList<ScoreRow> &games) const;
    void addList(QVBoxLayout &content, const Selection &games);
    /// Offers what can be done with the chosen game, or says why nothing can.
    void followChoice();
    /// Shows the list from its start, for a new filter.
    void refilter();
    void confirmDeletion();
    QPushButton *importButton();
    void askForName();

    QString m_mode; ///< Empty for all.
    Period m_period = Period::AllTime;
    bool m_favoritesOnly = false;
    GameList::Place m_place;
    QPointer<GameList> m_list;
    QList<QPushButton *> m_replayButtons; ///< These and the next three live as long as the list.
    QPushButton *m_favoriteButton = nullptr;
    QPushButton *m_nameButton = nullptr;
    QLabel *m_status = nullptr;
    ReplayDesk m_replays{*this};
    Sheet m_sheet{*this};
};

} // namespace quadwell
