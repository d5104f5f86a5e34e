#pragma once

#include "engine/rules/board.h"

namespace quadwell {

/// Frozen with the pictures themselves, since the date picks among them.
inline constexpr int kDailyPictures = 10;

/// At most ten rows, none of them full or empty.
Board dailyPicture(int index);

} // namespace quadwell
