#include "tests/support/bot_games.h"

#include "engine/movegen/view.h"

#include <bit>

namespace quadwell::test {
namespace {

/// Empty cells with no way to the sky. It owes nothing to the bot's evaluation.
int walledInCells(Board board)
{
    std::vector<Point> open{{0, kRows - 1}};
    while (!open.empty()) {
        const Point cell = open.back();
        open.pop_back();
        if (board.solid(cell))
            continue;
        board.set(cell, Tile::Garbage);
        for (const Orientation way : kOrientations)
            open.push_back(cell + facing({0, 1}, way));
    }
    int cells = 0;
    for (int y = 0; y < kRows; ++y)
        cells += kColumns - std::popcount(board.row(y));
    return cells;
}

std::optional<Move> pickBlunder(const Board &board, std::vector<Move> moves, Random &random)
{
    const int before = walledInCells(board);
    std::erase_if(moves, [&](const Move &move) {
        Board after = board;
        after.place(move.piece);
        return after.clearFullRows() != 0 || walledInCells(after) <= before;
    });
    if (moves.empty())
        return std::nullopt;
    return moves[random.below(static_cast<int>(moves.size()))];
}

} // namespace

void tapKeys(const KeyPath &path, const Reach &reach, Match &match, GameLog &log, Events &events)
{
    Millis time = match.time() + reach.pace.reaction;
    for (const KeyStep &step : path) {
        for (const bool down : {true, false}) {
            log.inputs.push_back({time, 0, KeyChange{step.button, down}});
            match.apply(log.inputs.back(), events);
        }
        log.endTime = time;
        time += reach.delayAfter(step.button);
    }
}

BotGame playBotGame(const Setup &setup, const BotLevel &level, int pieces, int blunderEvery,
                    Pace pace)
{
    BotGame result{.log = {.setup = setup}};
    Match match(setup);
    Events events;
    match.advanceTo(0, events);
    Random random{setup.seed};
    for (int number = 1; number <= pieces && !match.over(); ++number) {
        const View view = View::of(match.game());
        const Reach reach = Reach::of(match.game(), pace);
        const std::vector<Move> moves = reachableMoves(view, reach);
        std::optional<Move> move;
        if (blunderEvery > 0 && number % blunderEvery == 0)
            move = pickBlunder(view.board, moves, random);
        result.blundered.push_back(move.has_value());
        if (!move)
            move = chooseMove(level, view, aimOf(setup), moves, {random.next()});
        tapKeys(findKeyPath(view, move.value(), reach), reach, match, result.log, events);
        events.clear();
    }
    return result;
}

Board randomBoard(Random &random, int height)
{
    Board board;
    const int percentFilled = 20 + random.below(55);
    for (int y = 0; y < height; ++y) {
        const int gap = random.below(kColumns);
        for (int x = 0; x < kColumns; ++x) {
            if (x != gap && random.below(100) < percentFilled)
                board.set({x, y}, Tile::Garbage);
        }
    }
    return board;
}

} // namespace quadwell::test
