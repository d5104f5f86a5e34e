#pragma once

#include "engine/rules/rules.h"

namespace quadwell {

/// Help for one seat of a match, so that a child can beat a parent.
struct Handicap {
    enum class Step : std::uint8_t { None, Small, Medium, Large };
    static constexpr std::array kSteps{Step::None, Step::Small, Step::Medium, Step::Large};
    static constexpr int kMaxExtraAttack = 4;

    int slowdown = 1;         ///< A row takes this many times as long to fall.
    int extraLockDelay = 0;   ///< ms
    int garbagePercent = 100; ///< The share of the opponent's attack that arrives.
    int extraAttack = 0;      ///< Rows sent for each line cleared: a beginner's singles send none.

    static Handicap of(Step step);
    void applyTo(Rules &rules) const;
    /// `owed` carries the hundredths of a row that are left over.
    int rowsArriving(int rowsSent, int &owed) const;

    bool operator==(const Handicap &) const = default;
};

} // namespace quadwell
