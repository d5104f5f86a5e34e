#pragma once

#include "engine/solver/book.h"
#include "engine/training/drill_attempt.h"

#include <stop_token>

namespace quadwell {

// Each deals from real bags, and passes over those that cannot reach the goal. The same seed gives
// the same deal. Nothing if stopped, or if none was found.

/// How a bag must be able to build an opener. Any way that works is accepted all the same.
enum class Fit : std::uint8_t { AsDrawn, AsDrawnOrMirrored, Any };

/// A bag that builds the opener that way, or failing that in any.
std::optional<DrillAttempt> dealOpener(const Opener &opener, std::uint64_t seed, Fit fit,
                                       const std::stop_token &stop = {});
/// So many pieces short of a perfect clear, with one in hold.
std::optional<DrillAttempt> dealClear(int pieces, std::uint64_t seed,
                                      const std::stop_token &stop = {});

/// A bag, and openers of which just one can be built from it.
struct Quiz {
    struct Choice {
        const Opener *opener = nullptr;
        Queue stuck; ///< Two pieces that would both have to wait. Empty for the one that fits.
    };

    DrillAttempt attempt;
    std::vector<Choice> choices;
};

/// The other choices come from the book, those in `known` first.
std::optional<Quiz> dealQuiz(const Opener &answer, const std::vector<const Opener *> &known,
                             std::uint64_t seed, const std::stop_token &stop = {});

} // namespace quadwell
