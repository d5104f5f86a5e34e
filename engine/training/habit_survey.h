#pragma once

#include "engine/coach/habits.h"
#include "engine/io/job.h"
#include "engine/storage/recent_games.h"
#include "engine/training/review_store.h"

namespace quadwell {

/// A player's latest games, reviewed, and the habits that show in them.
struct HabitSurvey {
    struct Reviewed {
        RecentGame game;
        std::shared_ptr<const GameLog> log;
        std::shared_ptr<const Review> review;
    };

    std::vector<Reviewed> games; ///< The oldest first. Examples point into these.
    std::vector<Habit> habits;

    /// Of the first kHabitGames in `recent` that can be read and reviewed. It waits for the disk.
    static HabitSurvey of(const QList<RecentGame> &recent, ReviewStore &store,
                          const Job::Control &control);
};

} // namespace quadwell
