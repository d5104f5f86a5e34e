#pragma once

#include "engine/modes/setup.h"

#include <memory>

namespace quadwell {

struct KeyChange {
    Button button = Button::Left;
    bool down = true;
    bool charged = false; ///< A press of Left or Right that began while the game stood still.

    bool operator==(const KeyChange &) const = default;
};

/// A piece that is known only by where it locked.
struct Placement {
    Piece piece;
    Spin spin = Spin::None;

    bool operator==(const Placement &) const = default;
};

/// A piece on its way, known only by where it got to.
struct Glide {
    Piece piece;
    Spin spin = Spin::None;

    bool operator==(const Glide &) const = default;
};

/// Soft and hard drop points of a guided seat, which its moves alone do not determine.
struct DropPoints {
    int points = 0;

    bool operator==(const DropPoints &) const = default;
};

/// Something that reached a seat.
struct Input {
    Millis time = 0; ///< On the match's clock.
    std::uint8_t seat = 0;
    std::variant<KeyChange, Garbage::Attack, Placement, Glide, DropPoints> what;

    /// Null if it is no key.
    const KeyChange *key() const { return std::get_if<KeyChange>(&what); }
    bool operator==(const Input &) const = default;
};

/// One game, or two that get the same pieces and trade garbage over rounds. A copyable value.
/// Its clock runs through all rounds; each round's games count from 0 again.
class Match {
public:
    static constexpr Millis kRoundBreak = 2000;

    explicit Match(const Setup &setup = {});

    void advanceTo(Millis time, Events &events);
    /// Advances to the input's time first. Resigning gives up the whole match.
    void apply(const Input &input, Events &events);
    Millis nextDeadline() const;

    /// One computer's view of a match whose other seat is known only later: just the first seat
    /// plays, and follow() brings the other's game and every verdict.
    static Match ahead(const Setup &setup);
    /// `settled` has played both seats, up to less than kRoundBreak ago.
    void follow(const Match &settled);

    const Setup &setup() const { return *m_setup; }
    int seats() const { return static_cast<int>(m_games.size()); }
    const Game &game(int seat = 0) const { return m_games[seat]; }
    Millis time() const { return m_time; }
    bool over() const { return m_over; }
    /// As the first seat sees it: with two seats, Finished is a win. The countdown is Playing.
    Status status() const;
    int wins(int seat) const { return m_wins[seat]; }
    ButtonSet held(int seat) const { return m_held[seat]; }
    /// With two seats: who took the round just ended, or the match. Nobody after a draw.
    std::optional<int> winner() const { return m_winner; }
    /// The last round's boards stay on show until the next round's countdown.
    bool betweenRounds() const { return m_nextRoundAt != kNever; }

    bool operator==(const Match &other) const;

private:
    int seatsInPlay() const { return m_ahead ? 1 : seats(); }
    void startRound();
    void stepTo(Millis time, Events &events);
    void route(int seat, std::size_t firstNew, Events &events);
    void deliver(int seat, const Packets &packets);
    void judgeRound();

    std::shared_ptr<const Setup> m_setup; ///< Shared, to keep copies cheap.
    std::vector<Game> m_games;
    std::array<int, 2> m_wins{};
    std::array<ButtonSet, 2> m_held{};
    std::array<int, 2> m_garbageOwed{}; ///< Hundredths of a row that a handicap has left over.
    std::optional<int> m_winner;
    int m_round = 0;
    Millis m_time = 0;
    Millis m_roundZero = 0;
    Millis m_nextRoundAt = kNever;
    bool m_over = false;
    bool m_ahead = false;
};

} // namespace quadwell
