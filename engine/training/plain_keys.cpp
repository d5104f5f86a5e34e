#include "engine/training/plain_keys.h"

#include "engine/training/drill_attempt.h"

namespace quadwell {

namespace {

/// Taps of soft drop that reach the ground become one key that is kept pressed.
std::vector<FinesseKey> keysOf(const Board &board, const KeyPath &path)
{
    std::vector<FinesseKey> keys;
    for (const KeyStep &step : path) {
        const bool lands =
            step.button == Button::SoftDrop && board.grounded(step.from.moved(0, -1));
        while (lands && !keys.empty() && keys.back().button == Button::SoftDrop)
            keys.pop_back();
        keys.push_back({step.button, lands});
    }
    return keys;
}

/// Where a plain drop can put the piece, near the move.
std::vector<Piece> landingsNear(const Board &board, const Piece &target)
{
    constexpr int kNear = 2;
    std::vector<Piece> landings;
    for (const Orientation orientation : kOrientations) {
        for (int x = target.x - kNear; x <= target.x + kNear; ++x) {
            if (const Piece piece{target.type, orientation, x, kVisibleRows}; board.fits(piece))
                landings.push_back(board.dropped(piece));
        }
    }
    return landings;
}

/// Rotations, then shifts, then a soft drop that take `piece` to `landing`. Empty if `board` blocks
/// them. Taps keep the orientation, where the shortest keys may give the same cells in another one.
std::vector<FinesseKey> findKeysToLanding(const View &view, Piece piece, const Piece &landing)
{
    const std::size_t quarterTurns =
        (indexOf(landing.orientation) + 4 - indexOf(piece.orientation)) % 4;
    const bool counterclockwise = quarterTurns == 3;
    std::vector<FinesseKey> keys(counterclockwise ? 1 : quarterTurns,
                                 {counterclockwise ? Button::Anticlockwise : Button::Clockwise});
    for (std::size_t i = 0; i < keys.size(); ++i)
        piece = tryTurn(view.board, piece, counterclockwise ? Turn::Anticlockwise : Turn::Clockwise,
                        view.turning)
                    .value_or(TurnResult{piece})
                    .piece;
    const int dx = landing.x < piece.x ? -1 : 1;
    for (; piece.x != landing.x && view.board.fits(piece.moved(dx, 0)); piece.x += dx)
        keys.push_back({dx < 0 ? Button::Left : Button::Right});
    if (view.board.dropped(piece) != landing)
        return {};
    keys.push_back({Button::SoftDrop, true});
    return keys;
}

/// Takes `start` to the landing from which `move` needs the fewest further keys. Without such a
/// landing, returns the shortest path from `view.falling`.
std::vector<FinesseKey> findKeysViaLanding(const View &view, const Piece &start, const Move &move)
{
    std::vector<FinesseKey> best;
    std::size_t fewestBelow = 0;
    for (const Piece &landing : landingsNear(view.board, move.piece)) {
        const std::vector<FinesseKey> above = findKeysToLanding(view, start, landing);
        if (above.empty())
            continue;
        View lowered = view;
        lowered.falling = landing;
        lowered.spin = Spin::None;
        const std::vector<FinesseKey> below = keysOf(view.board, keysTo(lowered, move));
        if (!below.empty() && (best.empty() || below.size() < fewestBelow)) {
            fewestBelow = below.size();
            best = above;
            best.insert(best.end(), below.begin(), below.end());
        }
    }
    return best.empty() ? keysOf(view.board, keysTo(view, move)) : best;
}

} // namespace

std::vector<FinesseKey> plainKeysTo(const View &view, const Move &move)
{
    const auto isThere = [&](const Piece &piece) { return piece.sameCells(move.piece); };
    if (move.spin == Spin::None
        && std::ranges::any_of(landingsNear(view.board, move.piece), isThere)) {
        std::vector<FinesseKey> keys = shortestKeys(move.piece);
        keys.push_back({Button::HardDrop});
        return keys;
    }
    return findKeysViaLanding(view, spawnOf(move.piece.type), move);
}

std::vector<FinesseKey> findKeysFromFallingPiece(const View &view, const Move &move)
{
    std::vector<FinesseKey> keys = keysOf(view.board, keysTo(view, move));
    // Counting rows of soft drop is hard to follow, so prefer a path that drops to the ground.
    if (std::ranges::contains(keys, FinesseKey{Button::SoftDrop}))
        return findKeysViaLanding(view, view.falling.value(), move);
    return keys;
}

} // namespace quadwell
