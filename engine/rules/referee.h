#pragma once

#include "engine/rules/event.h"
#include "engine/rules/position.h"

namespace quadwell {

enum class Status : std::uint8_t { Waiting, Playing, Finished, Lost };

/// The untimed half of a game: what a lock scores, sends and ends. The controls decide when.
struct Referee {
    Rules rules;
    Position position;
    Millis time = 0;
    Status status = Status::Waiting;
    int level = 1;

    void report(Events &events, const Event::What &what) const { events.push_back({what, time}); }
    void begin(Events &events);
    void updateLevel(Events &events);
    /// Locks the piece, clears rows, scores, exchanges garbage and checks the goal.
    Clear lock(const Piece &piece, int faults, Events &events);
    /// Where a piece of this type would start now; nothing if it is blocked.
    std::optional<Piece> entryOf(PieceType type) const;
    /// Loses the game, or empties the well if the rules never lose.
    void overflow(Events &events);
    void end(Status outcome, Events &events);

    bool operator==(const Referee &) const = default;

private:
    void count(PieceType type, const Clear &clear, RowSet rows);
    void exchangeGarbage(const Clear &clear, Events &events);
    void afterRise(Rise rise, Events &events);
    bool goalReached() const;
};

} // namespace quadwell
