#pragma once

#include "engine/modes/feats.h"
#include "engine/storage/score_row.h"

namespace quadwell {

/// How far a player is towards one badge.
struct BadgeProgress {
    std::string_view id;   ///< Untranslated.
    std::int64_t have = 0; ///< Never more than is needed.
    std::int64_t need = 1;

    bool earned() const { return have >= need; }
    bool operator==(const BadgeProgress &) const = default;
};

/// Every badge, easiest first, from one player's ended games and the best of their feats.
std::vector<BadgeProgress> badgeProgress(const QList<ScoreRow> &rows, const Feats &feats);

/// The badges that `game` earns and the other games had not. `rows` may hold the game or not;
/// `featsBefore` must be without it.
std::vector<BadgeProgress> badgesEarnedBy(const ScoreRow &game, const Feats &gameFeats,
                                          QList<ScoreRow> rows, const Feats &featsBefore);

} // namespace quadwell
