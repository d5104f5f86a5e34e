#pragma once

#include "engine/modes/daily.h"

#include <QCoreApplication>

namespace quadwell {

/// The translated words for a day's challenge.
class DailyWords {
    Q_DECLARE_TR_FUNCTIONS(DailyWords)

public:
    /// Short enough for a card, such as "Dig, 10 rows".
    static QString title(const Daily &daily);
    /// What to do, in one line.
    static QString description(const Daily &daily);
    static QString runOfDays(int days);
    /// One line about a completed challenge, with nobody's name in it.
    static QString shareText(const Daily &daily, std::int64_t score, Millis time, int run);
};

} // namespace quadwell
