#pragma once

#include "engine/coach/attempt.h"
#include "engine/coach/review.h"

namespace quadwell {

/// What a player was up to, told with hindsight.
struct DeliberatePlay {
    std::vector<Intent> intents; ///< For each attempt.
    std::string openerId;        ///< The first that was built.
    std::vector<Review::Highlight> highlights;
};

DeliberatePlay deliberatePlayOf(Attempts attempts, const Book *book);
Skills skillsOf(Attempts attempts);

} // namespace quadwell
