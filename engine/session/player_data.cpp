#include "engine/session/player_data.h"

namespace quadwell {

PlayerData collectPlayerData(Storage &storage, GameKeeper &keeper, const PuzzleDeck &puzzles,
                             const QString &playerId)
{
    // A saved position and a custom opener each have one key named "fumen".
    const auto countFumens = [&](const QString &group) {
        return int(std::ranges::count_if(
            storage.preferences().keys(Preferences::keyOf(playerId, group)),
            [](const QString &key) { return key.endsWith("/fumen", Qt::CaseInsensitive); }));
    };
    PlayerData data{.importedGameCount = storage.imports().countGames(playerId),
                    .unfinishedGameCount = int(keeper.countSuspendedGames(playerId)),
                    .puzzleCount = puzzles.countPuzzles(playerId),
                    .positionCount = countFumens("positions"),
                    .openerCount = countFumens("drills")};
    for (const ScoreRow &game : storage.household().rowsOf(playerId))
        (game.ranked ? data.rankedGames : data.unrankedGames) << game;
    return data;
}

} // namespace quadwell
