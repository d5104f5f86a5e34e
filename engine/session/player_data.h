#pragma once

#include "engine/storage/game_keeper.h"
#include "engine/training/puzzle_deck.h"

namespace quadwell {

/// What is stored for one player, apart from settings and progress.
struct PlayerData {
    QList<ScoreRow> rankedGames;   ///< These can outlive the player, on the leaderboards.
    QList<ScoreRow> unrankedGames; ///< These are shown only in the player's own History.
    int importedGameCount = 0;
    int unfinishedGameCount = 0;
    int puzzleCount = 0;
    int positionCount = 0;
    int openerCount = 0;
};

/// Lists the imported games' directory on the calling thread. The rest is what is loaded so far.
PlayerData collectPlayerData(Storage &storage, GameKeeper &keeper, const PuzzleDeck &puzzles,
                             const QString &playerId);

} // namespace quadwell
