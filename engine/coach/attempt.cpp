#include "engine/coach/attempt.h"

#include <bit>

namespace quadwell {
namespace {

void noteAftermath(const Event &event, Attempt &attempt)
{
    if (attempt.last)
        return;
    if (const auto *rise = event.as<Event::GarbageRose>())
        attempt.risen += rise->rows;
    attempt.lost = event.is<Event::Lost>();
    attempt.last = event.is<Event::Lost, Event::Finished, Event::WellEmptied, Event::Started>();
}

} // namespace

std::optional<Point> Attempt::follow(Point cell) const
{
    if (cell.y >= kRows || (rows >> cell.y & 1) != 0)
        return std::nullopt;
    return Point{cell.x, cell.y - std::popcount(rows & ((RowSet{1} << cell.y) - 1)) + risen};
}

std::vector<Point> Attempt::follow(std::span<const Point> cells) const
{
    std::vector<Point> moved;
    for (const Point cell : cells) {
        if (const std::optional<Point> there = follow(cell))
            moved.push_back(*there);
    }
    return moved;
}

Board Attempt::boardAfter() const
{
    Board board = game.board();
    board.place(move.piece);
    board.clearFullRows();
    return board;
}

std::vector<Attempt> attemptsOf(const GameLog &log, int seat, const std::stop_token &stop)
{
    std::vector<Attempt> attempts;
    Playback playback(log);
    Events events;
    std::optional<Attempt> open;
    do {
        for (const Event &event : events) {
            if (event.seat != seat)
                continue;
            if (const auto *lock = event.as<Event::Locked>(); lock && open) {
                open->lockTime = event.time;
                open->move = {lock->piece, lock->clear.spin,
                              lock->piece.type != open->game.piece()->type};
                open->clear = lock->clear;
                open->rows = lock->rows;
                open->extraKeys = lock->finesseFaults;
                attempts.push_back(*open);
            } else if (!attempts.empty()) {
                noteAftermath(event, attempts.back());
            }
            if (event.is<Event::Locked, Event::Started, Event::WellEmptied, Event::GarbageRose>())
                open.reset();
        }
        events.clear();
        const Game &game = playback.match().game(seat);
        if (!open && game.status() == Status::Playing && game.piece())
            open = Attempt{.game = game, .spawnTime = playback.match().time()};
    } while (!stop.stop_requested() && playback.step(events));
    if (!attempts.empty()) {
        attempts.back().last = true;
        // Resigning is no top-out.
        for (Attempt &attempt : attempts)
            attempt.lost =
                attempt.lost && attempt.boardAfter().height() + attempt.risen > kVisibleRows - 4;
    }
    return attempts;
}

int firstOfRound(Attempts attempts, int index)
{
    while (index > 0 && !attempts[index - 1].last)
        --index;
    return index;
}

int lastOfRound(Attempts attempts, int index)
{
    while (!attempts[index].last)
        ++index;
    return index;
}

} // namespace quadwell
