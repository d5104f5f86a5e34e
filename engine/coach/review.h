#pragma once

#include "engine/coach/judgement.h"
#include "engine/modes/game_log.h"
#include "engine/solver/book.h"

#include <functional>
#include <stop_token>

namespace quadwell {

inline constexpr int kMaxMoments = 5;
inline constexpr int kMaxHighlights = 3;

enum class Grade : std::uint8_t {
    Best,
    Good,
    Planned,  ///< Part of deliberate play; see Intent.
    Doubtful, ///< Another move was better, but not by much, or not for a reason that shows.
    Slip,     ///< A mistake one key away from the right move.
    Mistake,
    Scramble, ///< In the last struggle of a lost game, which is not held against the player.
};

/// The deliberate play that a placement belongs to.
enum class Intent : std::uint8_t { None, Opener, PerfectClear, TSpin, Combo };

struct Review {
    struct Placement {
        Millis time = 0; ///< Of the lock, on the match's clock.
        int value = 0;
        int loss = 0;
        Grade grade = Grade::Good;
        Intent intent = Intent::None;
        Millis spawnTime = 0;
        Position position; ///< At the spawn, before any hold.
        Move played;
        Move better;   ///< The played move if none is better.
        Clear clear;   ///< What the played move did.
        Reason reason; ///< Of a slip or a mistake.
        bool operator==(const Placement &) const = default;
    };

    /// Something to improve.
    struct Moment {
        int index = 0;     ///< Into `placements`.
        Millis time = 0;   ///< Of the spawn, on the match's clock.
        Position position; ///< At the spawn, before any hold.
        Judgement judgement;
        Sequel sequel;
        std::vector<Move> line; ///< The better move and those after it; empty if there is none.
        int lastIndex = 0;      ///< Of the stretch of trouble that it began.
        int moreMistakes = 0;   ///< In that stretch.
        int cost = 0;           ///< For ranking, in points; a second of a race counts 200.
        bool slip = false;
        bool turningPoint = false; ///< The game or round was lost from here,
        int piecesToLoss = 0;      ///< so many pieces later.
        bool operator==(const Moment &) const = default;
    };

    /// Something done well.
    struct Highlight {
        enum class Kind : std::uint8_t {
            Opener, ///< The review's, built and paid off.
            PerfectClear,
            TSpin, ///< Of `amount` lines.
            Combo, ///< Of `amount` clears in a row.
            Quad,
            Repair, ///< It opened the last hole, after `amount` pieces with holes.
        };

        Kind kind = Kind::Quad;
        int index = 0; ///< Of the pay-off.
        int amount = 0;
        bool operator==(const Highlight &) const = default;
    };

    Aim aim = Aim::Score;
    Skills skills;
    int accuracy = 100;    ///< 0 to 100: tidiness, and where the clock counts, pace too.
    std::string openerId;  ///< In the book; empty if none was built.
    bool complete = false; ///< Until then only the first moment is known, and grades are rough.
    std::vector<Placement> placements;
    /// Up to kMaxMoments: a turning point first, then the costliest, of different kinds if it can.
    std::vector<Moment> moments;
    std::vector<Moment> otherMoments;  ///< The rest, the costliest first, without lines.
    std::vector<Highlight> highlights; ///< The best first.

    bool operator==(const Review &) const = default;
};

struct ReviewOptions {
    int seat = 0;
    const Book *book = nullptr;
    /// Without it only the moments are worked out in full, in a fraction of the time. They are
    /// the same either way.
    bool gradeAll = true;
    int threads = 0; ///< 0 for every core.
    std::stop_token stop;
    std::function<void(int done, int total)> progress; ///< From any thread, one at a time.
    /// Called once, on the reviewing thread, with an incomplete review that has its first moment.
    std::function<void(const Review &)> firstFinding;
};

constexpr bool canReview(const Rules &rules)
{
    return canPlan(rules) && rules.scoring.bonuses && !rules.shaft.narrow();
}

/// Convicts a move only by what the player could see. The same game always gets the same review.
/// Nothing if stopped, or unless canReview().
std::optional<Review> reviewGame(const GameLog &log, const ReviewOptions &options = {});

std::string_view nameOf(Grade grade);
std::string_view nameOf(Intent intent);
std::string_view nameOf(Review::Highlight::Kind kind);

} // namespace quadwell
