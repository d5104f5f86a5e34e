#include "engine/movegen/view.h"

#include <bit>
#include <utility>

namespace quadwell {

View View::of(const Rules &rules, Position position)
{
    position.queue.refill();
    View view{.board = position.board,
              .queue = {position.piece ? position.piece->type : position.queue.take()},
              .falling = position.piece,
              .spin = position.spin,
              .hold = position.hold,
              .holdAllowed = rules.hold,
              .holdUsed = position.holdUsed,
              .turning = rules.turning,
              .attack = rules.attack,
              .garbageCap = rules.exchange.cap,
              .topOut = rules.topOut,
              .chain = position.chain,
              .waitingGarbage = position.garbage.waitingRows(),
              .digRows = position.garbage.digRowsOnBoard};
    for (int i = 0; i < rules.previews; ++i)
        view.queue.push_back(position.queue.upcoming[i]);
    if (position.queue.randomizer == Randomizer::Bag)
        view.bag = position.queue.bagAfter(rules.previews);
    view.rowsToGoal = std::max({0, rules.goal.digRows - position.tally.digRowsCleared,
                                rules.goal.lines - position.tally.lines});
    return view;
}

std::optional<PieceType> View::heldAlternative() const
{
    if (!holdAllowed || holdUsed || queue.empty())
        return std::nullopt;
    if (hold || queue.size() < 2)
        return hold;
    return queue[1];
}

std::optional<Piece> View::entryOf(PieceType type) const
{
    return entryOn(board, type, turning.rotation,
                   topOut == TopOut::Clutch && chain.clearsInARow > 0);
}

bool View::play(const Move &move)
{
    const Piece &piece = move.piece;
    if (queue.empty() || !board.fits(piece) || !board.grounded(piece))
        return false;
    if (piece.type != queue.front()) {
        if (piece.type != heldAlternative())
            return false;
        if (!std::exchange(hold, queue.front()))
            queue.erase(queue.begin());
    }
    queue.erase(queue.begin());
    const RowSet unearned = board.fullRows();
    board.place(piece);
    const int lines = std::popcount(board.clearFullRows() & ~unearned);
    judgeLock(chain, lines, move.spin, board.height() == 0, attack);
    falling.reset();
    spin = Spin::None;
    holdUsed = false;
    return true;
}

void View::reveal(PieceType type)
{
    queue.push_back(type);
    if (bag == 0)
        return;
    bag &= ~(1U << indexOf(type));
    if (bag == 0)
        bag = kWholeBag;
}

} // namespace quadwell
