#pragma once

#include "engine/modes/ladder.h"
#include "engine/storage/score_book.h"

namespace quadwell {

/// A player's rating, and how they stand against each rung. It follows from their games alone.
struct Season {
    static constexpr int kFirstRating = kLadder.front().rating;
    static constexpr int kLowestRating = 100;

    struct Step {
        QUuid game;
        int rating = 0; ///< After it.
        int change = 0;
    };

    std::vector<Step> steps; ///< One for each match on the ladder, the oldest first.
    std::array<Totals::Duels, kRungs> duels;

    static Season of(QList<ScoreRow> rows);
    /// The share of matches that a rating should win against a rung.
    static double chanceOf(int rating, int rung);

    int rating() const { return steps.empty() ? kFirstRating : steps.back().rating; }
    const Totals::Duels &against(int rung) const { return duels[rung - 1]; }
    int beaten() const;
    /// The rung whose rating is nearest.
    int suggested() const;
    std::optional<Step> stepOf(const QUuid &game) const;
    void add(const QUuid &game, int rung, bool won);
};

} // namespace quadwell
