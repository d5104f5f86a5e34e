#include "tests/support/solo_play.h"

#include "engine/bot/plan.h"
#include "engine/movegen/placements.h"

#include <utility>

namespace quadwell::test {
namespace {

std::optional<Move> bestMove(const View &view, const Weights &weights, Budget budget)
{
    const Bitboard stack = Bitboard::of(view.board);
    std::vector<Move> moves = Placements::movesOn(stack, view.queue.front(), view.turning);
    if (const auto other = view.heldAlternative(); other && other != view.queue.front())
        std::ranges::copy(Placements::movesOn(stack, *other, view.turning),
                          std::back_inserter(moves));
    const std::optional<Choice> choice = search(view, moves, weights, budget);
    return choice ? std::optional(choice->move) : std::nullopt;
}

} // namespace

SoloResult playSolo(const Game &from, const Weights &weights, Budget budget, int pieces,
                    std::optional<Move> first, int pressure)
{
    constexpr Millis perPiece = 400; // so that garbage on its way arrives
    Rules rules = from.rules();
    rules.gravity = false;
    Game game(rules, {}, from.position());
    Events events;
    game.advanceTo(0, events);
    SoloResult result;
    for (; result.pieces < pieces && !game.over(); ++result.pieces) {
        const std::optional<Move> move =
            first ? std::exchange(first, {}) : bestMove(View::of(game), weights, budget);
        if (!move)
            break;
        if (pressure > 0 && result.pieces % 7 == 3)
            game.receiveAttack(pressure);
        result.tucks += int(isTucked(Bitboard::of(game.board()), move->piece));
        events.clear();
        game.advanceTo(game.time() + perPiece, events);
        game.place(move->piece, move->spin, events);
        if (const auto *lock = firstOf<Event::Locked>(events))
            result.points += rules.scoring.pointsFor(lock->clear, 1, 1);
        result.lines += game.tally().lines - from.tally().lines;
        result.digRows += game.tally().digRowsCleared - from.tally().digRowsCleared;
    }
    result.attack = game.tally().attack + game.tally().garbageCleared - from.tally().attack
                    - from.tally().garbageCleared;
    result.lost = game.status() == Status::Lost || (!game.over() && result.pieces < pieces);
    return result;
}

} // namespace quadwell::test
