#pragma once

#include "engine/storage/daily_record.h"

namespace quadwell {

/// How long after midnight an attempt that was in progress at midnight can finish and still count.
inline constexpr int kDailyGracePeriodSeconds = 60 * 60;

/// Whether `setup` is the daily challenge of a date before `today`.
inline bool isPastDaily(const Setup &setup, QDate today)
{
    const std::optional<Daily> daily = dailyOf(TableId::of(setup));
    return daily && dateOf(*daily) < today;
}

} // namespace quadwell
