#pragma once

#include "ui/screens/scores/game_list.h"
#include "ui/screens/scores/period.h"
#include "ui/screens/scores/replay_desk.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// The household's leaderboard, one table at a time.
class ScoresPage : public Screen {
    Q_OBJECT

public:
    /// Without a table it shows the one played last.
    ScoresPage(Services &services, Navigator &navigator, std::optional<TableId> table);

protected:
    void build() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct UndoStep {
        ScoreRow previousRow;
        Leaderboard::Edit revert; ///< Restores only the fields that the step changed.
    };

    void fill(QVBoxLayout &content);
    QLayout *filters(const QList<TableSummary> &tables, const TableId &table);
    QWidget *podium(const Selection &games, Ranking ranking) const;
    void addList(QVBoxLayout &content, const Selection &games, Ranking ranking);
    QLayout *actions(bool anyTable);
    /// Shows the list from its start, for a new filter.
    void refilter();

    void askForName();
    void rename(const QUuid &game, const QString &name);
    void remove();
    void undo();
    void exportCsv();
    void clearTable();

    Leaderboard &leaderboard() const { return services().storage.leaderboard(); }

    std::optional<TableId> m_table;
    QString m_player; ///< Empty for everyone.
    Period m_period = Period::AllTime;
    std::optional<GameList::Place> m_place; ///< Nothing for the latest game.
    QPointer<GameList> m_list;
    QList<UndoStep> m_undo; ///< The latest last.
    ReplayDesk m_replays{*this};
    Sheet m_sheet{*this};
};

} // namespace quadwell
