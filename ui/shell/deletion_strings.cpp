#include "ui/shell/deletion_strings.h"

#include "engine/storage/daily_record.h"

namespace quadwell {

QString DeletionStrings::describeGameDeletion(const QList<ScoreRow> &games)
{
    const auto favoriteCount = int(std::ranges::count(games, true, &ScoreRow::favorite));
    const auto scoreCount = int(std::ranges::count(games, true, &ScoreRow::ranked));
    const auto dailyCount = int(DailyRecord::of(games).days.size());
    const auto ladderCount = int(std::ranges::count_if(
        games, [](const ScoreRow &game) { return game.computer && game.computer->rung > 0; }));
    QStringList lines{tr("%n game(s) and replay(s), from History and the statistics", nullptr,
                         int(games.size()))};
    if (scoreCount > 0)
        lines << tr("%n high score(s)", nullptr, scoreCount);
    if (favoriteCount > 0)
        lines << tr("%n favorite(s)", nullptr, favoriteCount);
    if (dailyCount > 0)
        lines << tr("Results of %n Daily Challenge(s), which can end a streak", nullptr,
                    dailyCount);
    if (ladderCount > 0)
        lines << tr("%n ladder match(es), which changes the rating", nullptr, ladderCount);
    return "• " + lines.join("\n• ");
}

QString DeletionStrings::describePlayerRemoval(const PlayerData &data)
{
    QStringList lines{tr("Controls, settings, training progress and head-to-head wins")};
    if (data.importedGameCount > 0)
        lines << tr("%n imported game(s)", nullptr, data.importedGameCount);
    if (data.unfinishedGameCount > 0)
        lines << tr("%n unfinished game(s)", nullptr, data.unfinishedGameCount);
    if (data.puzzleCount > 0)
        lines << tr("%n puzzle(s)", nullptr, data.puzzleCount);
    if (data.positionCount > 0)
        lines << tr("%n saved position(s)", nullptr, data.positionCount);
    if (data.openerCount > 0)
        lines << tr("%n custom opener(s)", nullptr, data.openerCount);
    return "• " + lines.join("\n• ");
}

} // namespace quadwell
