#include "engine/training/hint_progress.h"

#include "engine/movegen/key_path.h"
#include "engine/training/plain_keys.h"

namespace quadwell {
namespace {

/// Replays `keysFromSpawn`, and returns how many are complete when the piece is last where it is
/// in `game`. Returns std::nullopt if it never is.
std::optional<std::ptrdiff_t> countCompletedKeys(const Game &game,
                                                 const std::vector<FinesseKey> &keysFromSpawn)
{
    Game simulation(game.rules(), {}, game.position().beforeSpawn());
    Events events;
    simulation.advanceTo(0, events);
    std::optional<std::ptrdiff_t> completedCount;
    for (std::ptrdiff_t index = 0; index < std::ssize(keysFromSpawn); ++index) {
        const FinesseKey key = keysFromSpawn[index];
        for (int tapCount = 0; tapCount < (key.toWall ? kRows : 1); ++tapCount) {
            if (simulation.piece() == game.piece()
                && simulation.position().spin == game.position().spin)
                completedCount = index;
            if (key.button == Button::HardDrop)
                return completedCount;
            simulation.tap(key.button, events);
        }
    }
    return completedCount;
}

} // namespace

Reachability checkReachability(const Game &game, const Piece &target)
{
    Reachability result = Reachability::Unreachable;
    for (const Move &move : reachableMoves(View::of(game), {.halfTurns = true})) {
        if (move.piece.type != target.type || !move.piece.sameCells(target))
            continue;
        if (!move.hold)
            return Reachability::Direct;
        result = Reachability::AfterHold;
    }
    return result;
}

std::vector<FinesseKey> findRemainingKeys(const Game &game, const Move &move,
                                          std::vector<FinesseKey> keysFromSpawn)
{
    const Reachability reachability = checkReachability(game, move.piece);
    if (!game.piece() || reachability == Reachability::Unreachable)
        return {};
    if (reachability == Reachability::AfterHold) {
        keysFromSpawn.insert(keysFromSpawn.begin(), {Button::Hold});
        return keysFromSpawn;
    }
    if (const auto completedCount = countCompletedKeys(game, keysFromSpawn))
        return {keysFromSpawn.begin() + *completedCount, keysFromSpawn.end()};
    return findKeysFromFallingPiece(View::of(game), {move.piece, move.spin});
}

} // namespace quadwell
