#include "engine/training/book_mind.h"

#include "engine/solver/book_move.h"
#include "engine/solver/outlook.h"
#include "engine/training/opener_book.h"

namespace quadwell {

namespace {

/// With the garbage that waits. Higher up, a bot has other worries.
constexpr int kHighestOpening = 15;
constexpr int kHighestClear = 4;

std::optional<Move> perfectClearMove(const View &view, std::span<const Move> moves,
                                     const std::stop_token &stop)
{
    if (view.board.height() > kHighestClear || garbageRowsOf(view.board) + view.waitingGarbage > 0)
        return std::nullopt;
    for (const Solution &solution : clearsInView(view, 1, stop)) {
        const std::vector<Move> wanted = movesOf(view, solution);
        const auto found = std::ranges::find_if(moves, [&](const Move &move) {
            return !wanted.empty() && move.piece.sameCells(wanted.front().piece);
        });
        if (found != moves.end())
            return *found;
    }
    return std::nullopt;
}

} // namespace

std::optional<Move> chooseWithBook(const BotLevel &level, const View &view, Aim aim,
                                   std::span<const Move> moves, Random luck,
                                   const std::stop_token &stop)
{
    if (level.style == Style::Opener
        && view.board.height() + view.waitingGarbage <= kHighestOpening) {
        if (const auto move = perfectClearMove(view, moves, stop))
            return move;
        const Book &book = openerBook();
        if (const auto move = bookMove(book, view, moves, luck.below(int(book.size()))))
            return move;
    }
    return chooseMove(level, view, aim, moves, luck, stop);
}

} // namespace quadwell
