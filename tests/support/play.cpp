#include "tests/support/play.h"

#include "engine/rules/names.h"
#include "engine/rules/rotation.h"

#include <stdexcept>

namespace quadwell::test {
namespace {

template <class T>
T required(std::optional<T> value)
{
    if (!value)
        throw std::invalid_argument("malformed test data");
    return *value;
}

/// Lower is tidier: few holes, few edges, a low piece.
int untidiness(Board board, const Piece &piece)
{
    board.place(piece);
    board.clearFullRows();
    int cost = 4 * piece.bottomLeft().y;
    for (int x = 0; x < kColumns; ++x) {
        bool covered = false;
        for (int y = kVisibleRows; y >= 0; --y) {
            const bool filled = board.solid({x, y});
            cost += covered && !filled ? 8 : 0;
            cost += filled != board.solid({x, y - 1}) ? 9 : 0;
            cost += filled != board.solid({x - 1, y}) ? 3 : 0;
            cost += x == kColumns - 1 && !filled ? 3 : 0;
            covered |= filled;
        }
    }
    return cost;
}

} // namespace

Board boardOf(const std::vector<std::string> &rows)
{
    return required(parseBoard(rows));
}

Position positionOf(const std::vector<std::string> &rows, std::string_view queue)
{
    Position position = Position::fresh(Randomizer::Bag, 1);
    position.board = boardOf(rows);
    position.queue.prepend(required(parsePieces(queue)));
    return position;
}

Setup setupOf(std::string_view modeId, std::uint64_t seed)
{
    return Setup::of(*findMode(modeId), {}, seed);
}

GameLog mashKeys(const Setup &setup, std::uint64_t seed, Millis until)
{
    GameLog log{.setup = setup};
    Match match(setup);
    Random random{seed};
    Events events;
    for (Millis time = setup.startTime; time <= until && !match.over(); time += random.below(120)) {
        const auto seat = static_cast<std::uint8_t>(random.below(match.seats()));
        const Button button = kKeyButtons[random.below(kKeyButtons.size())];
        match.advanceTo(time, events);
        if (!match.over()) {
            log.inputs.push_back({time, seat, KeyChange{button, !match.held(seat).has(button)}});
            match.apply(log.inputs.back(), events);
        }
        events.clear();
    }
    match.advanceTo(until, events);
    log.endTime = match.time();
    return log;
}

std::vector<Button> tidyKeys(const Game &game)
{
    const Board &board = game.board();
    Piece piece = required(game.piece());
    std::vector<Button> best;
    int bestCost = std::numeric_limits<int>::max();
    for (int turns = 0; turns < 4; ++turns) {
        for (const int dx : {-1, 1}) {
            std::vector<Button> keys(turns, Button::Clockwise);
            for (Piece moved = piece; board.fits(moved); moved.x += dx) {
                if (const int cost = untidiness(board, board.dropped(moved)); cost < bestCost) {
                    bestCost = cost;
                    best = keys;
                }
                keys.push_back(dx < 0 ? Button::Left : Button::Right);
            }
        }
        if (const auto result = tryTurn(board, piece, Turn::Clockwise, game.rules().turning))
            piece = result->piece;
    }
    return best;
}

GameLog playTidily(const Setup &setup, Millis until)
{
    GameLog log{.setup = setup};
    Match match(setup);
    Events events;
    const bool classic = setup.rules.timing.control == Timing::Control::Frames;
    const auto act = [&](Millis delay, Button button, bool down) {
        match.advanceTo(std::min(until, match.time() + delay), events);
        if (!match.over() && match.time() < until) {
            log.inputs.push_back({match.time(), 0, KeyChange{button, down}});
            match.apply(log.inputs.back(), events);
        }
        events.clear();
    };
    const auto going = [&] { return !match.over() && match.time() < until; };
    while (going()) {
        if (!match.game().piece() || match.betweenRounds()) {
            match.advanceTo(std::min(until, match.nextDeadline()), events);
            continue;
        }
        const int pieces = match.game().tally().pieces;
        for (const Button button : tidyKeys(match.game())) {
            act(classic ? 35 : 0, button, true);
            act(0, button, false);
        }
        const Button drop = classic ? Button::SoftDrop : Button::HardDrop;
        act(classic ? 35 : 300, drop, true);
        while (classic && going() && match.game().tally().pieces == pieces)
            match.advanceTo(std::min(until, match.nextDeadline()), events);
        act(0, drop, false);
    }
    log.endTime = match.time();
    return log;
}

} // namespace quadwell::test
