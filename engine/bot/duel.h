#pragma once

#include "engine/bot/level.h"
#include "engine/movegen/view.h"

#include <functional>

namespace quadwell {

/// A game played a whole move at a time. Where the rules ask, each takes half a second.
class TurnGame {
public:
    explicit TurnGame(std::uint64_t seed, const Rules &rules = {});

    View view() const { return View::of(m_referee.rules, m_referee.position); }
    /// The move must be legal. Returns what is sent, after cancelling.
    Packets play(const Move &move);
    void receiveAttack(const Packets &packets);
    bool lost() const { return m_referee.status == Status::Lost; }
    const Tally &tally() const { return m_referee.position.tally; }

private:
    Referee m_referee;
};

/// Answers a view with a legal move, or with nothing to give up.
using Contestant = std::function<std::optional<Move>(const View &)>;

/// A built-in level with its node budget.
Contestant contestantOf(const BotLevel &level, std::uint64_t seed);

struct DuelResult {
    std::optional<int> winner; ///< Nobody if both lasted.
    std::array<Tally, 2> tallies;
};

inline constexpr int kLongestDuel = 2000; ///< Pieces each.

/// Both get the same pieces and place one in turn, so that speed plays no part.
DuelResult playDuel(const std::array<Contestant, 2> &contestants, std::uint64_t seed,
                    int firstToMove, int maxPieces = kLongestDuel, const Rules &rules = {});

struct Interval {
    double low = 0;
    double high = 1;
};

/// The 95% Wilson interval of a share of wins.
Interval winInterval(double wins, int games);

} // namespace quadwell
