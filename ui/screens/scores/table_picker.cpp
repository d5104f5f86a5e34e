#include "ui/screens/scores/table_picker.h"

#include "engine/storage/daily_record.h"
#include "ui/screens/scores/parts.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/own_words.h"
#include "ui/text/words.h"

#include <QLocale>

namespace quadwell {
namespace {

Difficulty difficultyOf(const TableId &table, const QString &name)
{
    return {.key = table.difficulty.toStdString(), .name = name.toStdString()};
}

} // namespace

std::optional<TableId> tableToShow(const QList<TableSummary> &tables,
                                   const std::optional<TableId> &wanted)
{
    if (tables.isEmpty())
        return std::nullopt;
    if (wanted && std::ranges::find(tables, *wanted, &TableSummary::id) != tables.end())
        return wanted;
    return std::ranges::max_element(
               tables, {},
               [](const TableSummary &table) { return table.lastPlayed.toSecsSinceEpoch(); })
        ->id;
}

QComboBox *tablePicker(const QList<TableSummary> &tables, const TableId &current,
                       const std::function<void(const TableId &)> &onChoice)
{
    QStringList titles;
    int index = 0;
    for (const TableSummary &table : tables) {
        QString title = tableTitle(table.id, table.difficultyName);
        // An edited difficulty or game keeps its name but gets a new table.
        const bool changed =
            table.id.ownRanking()
            && std::ranges::count(tables, table.difficultyName, &TableSummary::difficultyName) > 1;
        if (changed)
            title += " (" + formatDateTime(table.lastPlayed) + ')';
        else if (difficultyOf(table.id, table.difficultyName).custom())
            title += " (" + formatDate(table.lastPlayed.toLocalTime().date()) + ')';
        if (table.id == current)
            index = int(titles.size());
        titles << title;
    }
    return picker("table", Words::tr("Mode and difficulty"), titles, index,
                  [tables, onChoice](int chosen) { onChoice(tables[chosen].id); });
}

QString tableTitle(const TableId &table, const QString &difficultyName)
{
    if (const auto key = OwnKey::parse(table.mode.toStdString(), table.difficulty.toStdString()))
        return OwnWords::title(key->id, difficultyName.toStdString());
    if (const std::optional<Daily> daily = dailyOf(table))
        return dotted({Words::modeTitle(kDailyModeId), formatDate(dateOf(*daily))});
    const Mode *mode = findMode(table.mode.toStdString());
    if (mode == nullptr)
        return table.mode;
    Setup setup = Setup::of(*mode, difficultyOf(table, difficultyName));
    if (!table.rules.isEmpty())
        setup.ruleSetId = table.rules.toStdString();
    return Words::gameTitle(setup);
}

Ranking rankingOf(const TableId &table)
{
    if (const Mode *mode = findMode(table.mode.toStdString()))
        return mode->ranking;
    const std::optional<Daily> daily = dailyOf(table);
    return daily ? daily->ranking() : table.ownRanking().value_or(Ranking::Score);
}

} // namespace quadwell
