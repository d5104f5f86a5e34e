#pragma once

#include "engine/solver/queue_set.h"
#include "engine/solver/reach_cache.h"
#include "engine/solver/tiler.h"

namespace quadwell {

inline constexpr int kMostClearLines = kFieldRows;

/// Exactly `lines` rows are to clear, with nothing left and no cell ever above them. Rows
/// that are already full in `board` count toward `lines`, and clear before the first piece.
struct ClearTask {
    Board board;
    int lines = 4;
    Hold hold = Hold::Allowed;
    Turning turning;

    /// In the lowest `lines` rows.
    int countEmptyCells() const;
    /// How many it takes. Nothing if the board is higher, or its gaps are no multiple of four.
    std::optional<int> pieces() const;
};

struct Solution {
    struct Step {
        Piece piece; ///< On the board as it then is.
        Cells drawn; ///< On the first board, as if no row cleared.
    };

    int lines = 0;
    std::vector<Step> steps;
};

/// Tiles first and orders afterwards. It keeps tables between questions, so each thread needs its
/// own. A held piece is written first in a queue.
class Solver {
public:
    std::optional<Solution> solve(const ClearTask &task, std::span<const PieceType> queue,
                                  const std::stop_token &stop = {});
    /// One for each different picture, up to `most`.
    std::vector<Solution> solutions(const ClearTask &task, std::span<const PieceType> queue,
                                    int most, const std::stop_token &stop = {});
    /// Settles the queues that can clear the board.
    void settle(const ClearTask &task, QueueSet &queues, const std::stop_token &stop);

private:
    void begin(const ClearTask &task);
    std::span<const PieceType> take(std::span<const Spot> spots);
    bool canPlay(unsigned placed, int next);
    Solution solutionOf(const std::vector<int> &order, int lines) const;

    Tiler m_tiler;
    ReachCache m_reach;
    Field m_given = 0;
    Field m_empty = 0;
    std::span<const Spot> m_spots;
    std::array<PieceType, kMostSpots> m_types{};
    unsigned m_placed = 0; ///< The subset last asked about, and its cells.
    Field m_filled = 0;
};

/// The pattern with only the pieces that matter to the task, whose queues clearOdds() counts.
Pattern cutFor(const ClearTask &task, const Pattern &pattern);
/// For how many queues there is a solution. Nothing if stopped, or past kMostQueues.
std::optional<Odds> clearOdds(const ClearTask &task, const Pattern &pattern,
                              const Effort &effort = {});

} // namespace quadwell
