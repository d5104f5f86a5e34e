#pragma once

#include "engine/coach/review.h"

#include <span>

namespace quadwell {

inline constexpr int kHabitGames = 20;
inline constexpr int kMaxHabits = 3;

/// A fault that comes back from game to game.
struct Habit {
    enum class Trend : std::uint8_t { Unknown, Improving, Steady, Worsening };

    struct Example {
        int game = 0;  ///< Into the reviews.
        int index = 0; ///< Of the placement.
        int cost = 0;
        bool operator==(const Example &) const = default;
    };

    Reason::Kind kind = Reason::Kind::None; ///< None for slips, whatever they led to.
    bool slip = false;
    std::int64_t cost = 0; ///< In the points of Review::Moment.
    int times = 0;
    int games = 0; ///< In which it showed.
    /// Times in a hundred pieces, the oldest game first. Only games with the same aim as one in
    /// which it showed are counted, so that a change of mode is not taken for progress.
    std::vector<double> rates;
    Trend trend = Trend::Unknown; ///< The later half of those games against the earlier.
    /// The costliest of each game, the costliest first; then the others. A move with two
    /// findings is an example only of the one that momentAt() gives.
    std::vector<Example> examples;

    bool operator==(const Habit &) const = default;
};

/// Up to kMaxHabits, the costliest first, each seen in two games or more. The oldest game comes
/// first in `reviews`.
std::vector<Habit> findHabits(std::span<const Review *const> reviews);

/// The finding at this placement, among all the review's. Null if there is none.
const Review::Moment *momentAt(const Review &review, int index);

/// Whether a player would hear the same from both. A turning point is a story of its own.
bool teachTheSame(const Review::Moment &one, const Review::Moment &other);
/// How many of the review's other moments this one stands for.
int repeatsOf(const Review &review, const Review::Moment &moment);

} // namespace quadwell
