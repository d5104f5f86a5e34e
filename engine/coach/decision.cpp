#include "engine/coach/decision.h"

#include "engine/bot/plan.h"
#include "engine/movegen/key_path.h"
#include "engine/solver/outlook.h"

#include <utility>

namespace quadwell {
namespace {

std::vector<Move> findableClear(const Decision &decision)
{
    constexpr int candidates = 8;
    constexpr std::size_t shortClear = 3; // a longer one must be made of plain drops
    const int mostPieces = decision.skills.spins ? 5 : 4;
    if (!decision.scoresBonuses() || decision.view.waitingGarbage > 0)
        return {};
    for (const Solution &solution : clearsInView(decision.view, candidates)) {
        const std::vector<Move> moves = movesOf(decision.view, solution);
        if (std::ssize(solution.steps) > mostPieces || moves.size() < solution.steps.size())
            continue;
        View view = decision.view;
        const bool inReach = std::ranges::any_of(
            decision.moves, [&](const Move &move) { return move.sameAs(moves.front()); });
        if (inReach && std::ranges::all_of(moves, [&](const Move &move) {
                const bool plain =
                    moves.size() <= shortClear || !isTucked(Bitboard::of(view.board), move.piece);
                return plain && suits(decision.skills, view.board, move) && view.play(move);
            }))
            return moves;
    }
    return {};
}

} // namespace

bool suits(const Skills &skills, const Board &board, const Move &move)
{
    if (move.hold && !skills.hold)
        return false;
    if (!isTucked(Bitboard::of(board), move.piece))
        return true;
    return skills.spins
           || (skills.tucks
               && (board.fits(move.piece.moved(1, 0)) || board.fits(move.piece.moved(-1, 0))));
}

Decision::Decision(const Game &game, Aim modeAim, const Skills &shown, Move move)
    : view(View::of(game))
    , aim(modeAim)
    , skills(shown)
    , played(move)
{
    const PieceType inPlay = view.queue.front();
    played.hold = played.piece.type != inPlay;
    skills.hold = skills.hold || played.hold;
    view.holdAllowed = view.holdAllowed && skills.hold;
    if (played.hold && view.heldAlternative() != played.piece.type) {
        // Hold brought in a piece that was not in view, so only its placements can be compared.
        view.hold = std::exchange(view.queue.front(), played.piece.type);
        view.falling.reset();
        view.holdUsed = true;
    }
    moves = reachableMoves(view, Reach::of(game, kHumanPace));
    std::erase_if(moves, [&](const Move &other) { return !suits(skills, view.board, other); });
    for (Move &other : moves)
        other.hold = other.piece.type != inPlay;
    clear = findableClear(*this);
}

} // namespace quadwell
