#include "engine/solver/outlook.h"

namespace quadwell {

std::vector<ClearTask> tasksOf(const View &view)
{
    const Hold hold = view.holdUsed ? Hold::NotAtFirst : Hold::Allowed;
    std::vector<ClearTask> tasks;
    for (int lines = 1; lines <= kMostClearLines; ++lines) {
        const ClearTask task{view.board, lines, view.holdAllowed ? hold : Hold::Never,
                             view.turning};
        if (task.pieces())
            tasks.push_back(task);
    }
    return tasks;
}

Queue piecesInView(const View &view)
{
    Queue queue = view.queue;
    if (view.holdAllowed && view.hold && !queue.empty())
        queue.insert(queue.begin() + 1, *view.hold);
    return queue;
}

std::vector<Solution> clearsInView(const View &view, int most, const std::stop_token &stop)
{
    std::vector<Solution> found;
    if (view.board.height() > kMostClearLines || view.board.fullRows() != 0)
        return found;
    Solver solver;
    for (const ClearTask &task : tasksOf(view)) {
        if (const int wanted = most - int(found.size()); wanted > 0)
            std::ranges::move(solver.solutions(task, piecesInView(view), wanted, stop),
                              std::back_inserter(found));
    }
    return found;
}

std::vector<Move> movesOf(View view, const Solution &solution)
{
    std::vector<Move> moves;
    for (const Solution::Step &step : solution.steps) {
        Move move{step.piece};
        for (const Move &way :
             Placements::movesOn(Bitboard::of(view.board), step.piece.type, view.turning)) {
            if (way.piece.sameCells(step.piece) && way.spin >= move.spin)
                move = way;
        }
        // The last held piece comes out in exchange for one that is not yet in view.
        if (view.queue.empty() && view.hold)
            view.queue.push_back(*view.hold == PieceType::I ? PieceType::O : PieceType::I);
        move.hold = !view.queue.empty() && view.queue.front() != step.piece.type;
        if (!view.play(move))
            break;
        moves.push_back(move);
    }
    return moves;
}

} // namespace quadwell
