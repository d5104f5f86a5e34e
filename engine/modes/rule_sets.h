#pragma once

#include "engine/rules/rules.h"

namespace quadwell {

/// Each rule set is a named row of parts. Only the tables of modes and of choices use these names.
/// The modern rules are the default of every part.

inline constexpr Rules kBasicRules{
    .turning = {.kicks = false},
    .randomizer = Randomizer::Uniform,
    .scoring = {.table = Scoring::Table::OnePerLine, .bonuses = false, .dropPoints = false},
    .timing = {.speed = Timing::Speed::TenthFaster},
    .previews = 1,
    .hold = false,
    .ghost = false,
};

inline constexpr Rules kClassicRules{
    .turning = {Rotation::Console, false, SpinTest::None},
    .randomizer = Randomizer::Classic,
    .scoring = {.table = Scoring::Table::Console, .bonuses = false},
    .timing = {Timing::Control::Frames, Timing::Speed::Console, Timing::Levels::Console},
    .topOut = TopOut::Overlap,
    .startLevel = 0,
    .previews = 1,
    .hold = false,
    .ghost = false,
};

inline constexpr Rules kLeagueRules{
    .turning = {Rotation::SrsPlus, true, SpinTest::AllPieces},
    .scoring = {.table = Scoring::Table::AllSpins},
    .attack = {.perfectClear = 5,
               .combo = AttackTable::Combo::Multiplier,
               .perfect = AttackTable::Perfect::AddsAndChains,
               .surgeAfter = 4,
               .surgeBase = 3,
               .garbageBonus = 1,
               .marginFrom = 180'000,
               .marginRate = 8},
    .timing = {.speed = Timing::Speed::Ramp,
               .levels = Timing::Levels::None,
               .lockReset = Timing::LockReset::EveryMove,
               .rampFrom = 120'000,
               .rampRate = 3500},
    .topOut = TopOut::Clutch,
    .exchange = {.delay = 333, .cap = 8, .opener = 14},
};

} // namespace quadwell
