#pragma once

#include "ui/shell/sheet.h"

namespace quadwell {

/// The current player's totals, and how their results have changed.
class StatisticsPage : public Screen {
    Q_OBJECT

public:
    StatisticsPage(Services &services, Navigator &navigator);

protected:
    void build() override;

private:
    void fill(QVBoxLayout &content);
    QWidget *totalsPanel(const Totals &totals) const;
    QWidget *progressPanel(const ScoreBook &own, const QList<TableSummary> &tables,
                           const TableId &table);
    QWidget *duelsPanel(const Totals &totals) const;
    /// One that the arrows stop at, so that the page scrolls to it and a screen reader says it.
    QWidget *panel(QLayout *content, const QString &name, const QString &spoken) const;
    void forgetGames();

    std::optional<ScoreBook> m_own; ///< The player's games alone.
    std::optional<TableId> m_table;
    bool m_pace = false; ///< Charted in place of the results.
    Sheet m_sheet{*this};
};

} // namespace quadwell
