#include "ui/screens/scores/statistics_page.h"

#include "engine/storage/daily_record.h"
#include "ui/screens/scores/game_charts.h"
#include "ui/screens/scores/parts.h"
#include "ui/screens/scores/table_picker.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"

#include <QComboBox>
#include <QProgressBar>

namespace quadwell {

StatisticsPage::StatisticsPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.storage.leaderboard(), &Leaderboard::changed, this,
            &StatisticsPage::forgetGames);
    connect(&services.household(), &Household::changed, this, &StatisticsPage::forgetGames);
    connect(&services, &Services::dateChanged, this, &StatisticsPage::rebuildSoon);
}

void StatisticsPage::forgetGames()
{
    m_own.reset();
    rebuildSoon();
}

void StatisticsPage::build()
{
    m_sheet.build(tr("Statistics"), [this](QVBoxLayout &content) { fill(content); });
}

void StatisticsPage::fill(QVBoxLayout &content)
{
    content.addLayout(areaChips(*this, PageId::Statistics));
    Household &household = services().household();
    if (!m_own)
        m_own.emplace().put(household.rowsOf(household.current().id));
    const ScoreBook &own = *m_own;
    const Totals totals = own.totals();
    if (totals.games == 0) {
        if (services().storage.leaderboard().loaded()) {
            content.addWidget(
                invitation(*this, "long-combo", tr("Watch yourself get better"),
                           tr("Finish a few games, and a chart here shows how you are improving.")),
                1);
        }
        content.addStretch();
        return;
    }
    content.addLayout(playerLine(*this, {}));
    content.addWidget(totalsPanel(totals));
    QList<TableSummary> tables = own.tables();
    // Each daily challenge is a different game, so there is no progress to chart.
    tables.removeIf([](const TableSummary &table) { return dailyOf(table.id).has_value(); });
    if (const auto table = tableToShow(tables, m_table))
        content.addWidget(progressPanel(own, tables, *table), 3);

    QHBoxLayout *below = kit().row();
    if (Chart *days =
            GameCharts::days(services().look, own.rows(), services().today(), kit().px(112))) {
        QVBoxLayout *frame = kit().column();
        frame->addWidget(days);
        below->addWidget(panel(frame, "days", days->accessibleName()), 1);
    }
    if (!totals.versus.empty())
        below->addWidget(duelsPanel(totals), 1);
    content.addLayout(below, 1);
}

QWidget *StatisticsPage::totalsPanel(const Totals &totals) const
{
    QList<std::pair<QString, QString>> figures{
        {tr("Games"), formatNumber(totals.games)},
        {Words::figureTitle(Figure::Time), formatTime(totals.time)}};
    const auto add = [&](const QString &title, std::int64_t count) {
        if (count > 0)
            figures.append({title, formatNumber(count)});
    };
    add(Words::figureTitle(Figure::Lines), totals.lines);
    add(Words::figureTitle(Figure::Pieces), totals.pieces);
    add(tr("Quads"), totals.quads);
    add(tr("T-spins"), totals.tSpins);
    QStringList spoken;
    for (const auto &[title, value] : figures)
        spoken << title + ' ' + value;
    const int columns =
        width() >= kit().px(720) ? int(figures.size()) : int(figures.size() + 1) / 2;
    return panel(kit().figures(figures, std::max(2, columns)), "totals", spoken.join(", "));
}

QWidget *StatisticsPage::progressPanel(const ScoreBook &own, const QList<TableSummary> &tables,
                                       const TableId &table)
{
    const Figure result = rankingOf(table) == Ranking::Score ? Figure::Score : Figure::Time;
    const auto measure = [this](Figure figure, bool pace) {
        const auto choose = [this, pace] {
            m_pace = pace;
            rebuild();
        };
        return named(Kit::chip(Words::figureTitle(figure), m_pace == pace, choose),
                     pace ? "pace" : "result");
    };
    QVBoxLayout *frame = kit().column();
    frame->addLayout(kit().flow({tablePicker(tables, table,
                                             [this](const TableId &chosen) {
                                                 m_table = chosen;
                                                 rebuild();
                                             }),
                                 measure(result, false), measure(Figure::Pace, true)},
                                true));
    frame->addWidget(GameCharts::progress(services().look, own.table(table),
                                          m_pace ? Figure::Pace : result, kit().px(150)),
                     1);
    return kit().panel(frame);
}

QWidget *StatisticsPage::duelsPanel(const Totals &totals) const
{
    QGridLayout *grid = kit().grid({}, 0);
    grid->setVerticalSpacing(kit().px(3));
    grid->setColumnStretch(1, 1);
    grid->addWidget(Kit::paragraph(tr("Matches won"), "caption"), 0, 0, 1, 3);
    QStringList spoken;
    for (const auto &[bot, duels] : totals.versus) {
        const int row = grid->rowCount();
        const int played = duels.wins + duels.losses;
        auto *bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setRange(0, played);
        bar->setValue(duels.wins);
        bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(Kit::label(Words::botTitle(bot)), row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(
            Kit::label(tr("%1 of %2").arg(formatNumber(duels.wins), formatNumber(played)), "muted"),
            row, 2, Qt::AlignRight);
        spoken << tr("%1: won %2, lost %3")
                      .arg(Words::botTitle(bot), formatNumber(duels.wins),
                           formatNumber(duels.losses));
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return panel(grid, "duels", spoken.join(", "));
}

QWidget *StatisticsPage::panel(QLayout *content, const QString &name, const QString &spoken) const
{
    QFrame *frame = named(kit().panel(content), name);
    frame->setAccessibleName(spoken);
    frame->setFocusPolicy(Qt::TabFocus);
    return frame;
}

} // namespace quadwell
