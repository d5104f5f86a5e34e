#include "engine/storage/recent_games.h"

#include "engine/storage/storage.h"

#include <algorithm>

namespace quadwell {

QList<RecentGame> recentGames(Storage &storage, int most)
{
    QList<RecentGame> games;
    for (const ScoreRow &row : storage.household().rowsOf(storage.household().current().id))
        games << RecentGame{.id = row.id, .date = row.date};
    const ImportLibrary &imports = storage.imports();
    for (const ImportedGame &game : imports.games()) {
        if (const std::optional<int> seat = imports.seatIn(game))
            games << RecentGame{game.id, game.date, game.path, *seat, true};
    }
    const auto last = games.begin() + std::clamp<qsizetype>(most, 0, games.size());
    std::ranges::partial_sort(games, last, std::greater(), &RecentGame::date);
    games.erase(last, games.end());
    for (RecentGame &game : games) {
        if (!game.imported)
            game.path = storage.replays().pathOf(game.id);
    }
    return games;
}

} // namespace quadwell
