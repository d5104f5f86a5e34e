#pragma once

#include "engine/solver/outlook.h"
#include "engine/training/deal.h"

namespace quadwell {

/// "Is there a perfect clear?", asked of a practice game. It owns all that it uses, and its two
/// searches may take long.
class ClearQuestion {
public:
    static constexpr int kMostWays = 12;

    struct Way {
        Solution solution;
        std::vector<Move> moves;
        Queue queue; ///< The pattern's queue that it needs; empty for the one in play.
    };

    enum class Obstacle : std::uint8_t { None, TooHigh, CellsLeftOver, TooManyQueues };

    ClearQuestion(const Game &game, const Deal &deal);

    /// The game's board without its full rows. The solutions are for this board.
    const Board &board() const { return m_view.board; }
    Obstacle obstacle() const;
    /// Whether the chance is that of a whole pattern, whichever queue was drawn from it.
    bool ofPattern() const { return m_ofPattern; }

    /// With the known pieces, and then with the pattern's other queues, the most useful first.
    std::vector<Way> findWays(const std::stop_token &stop) const;
    /// For each height, the lowest first. Empty if stopped.
    std::vector<Chance> countChances(const Effort &effort) const;

private:
    std::vector<Way> waysOfOtherQueues(const std::stop_token &stop) const;

    View m_view; ///< With all the known pieces in its queue.
    bool m_ofPattern;
    Pattern m_dealt;                ///< From the piece in play on.
    Pattern m_pieces;               ///< The same with the held piece, as the solver takes them.
    std::vector<ClearTask> m_tasks; ///< The heights whose queues are counted.
};

} // namespace quadwell
