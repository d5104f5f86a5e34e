#pragma once

#include "engine/coach/attempt.h"
#include "engine/coach/reason.h"

namespace quadwell {

/// What came of a fault. Nothing if it did no harm, since hindsight may acquit.
std::optional<Sequel> sequelOf(Attempts attempts, int index, const Reason &reason);

/// How much a fault and its sequel deserve a remark, in points.
int costOf(const Reason &reason, const Sequel &sequel);

} // namespace quadwell
