#pragma once

#include "engine/modes/setup.h"

#include <QString>

namespace quadwell {

/// The figures beside one well. Those that a clear changes roll over; the rest just change.
class Counters {
public:
    struct Counter {
        Figure figure = Figure::Score;
        std::int64_t value = -1;
        QString text;
        QString rollsFrom;
        Millis rollEnd = std::numeric_limits<Millis>::min();
        double rolled = 1;     ///< From 0 to 1.
        double towardNext = 0; ///< For a grade: the share of the way to the next.
        bool changed = false;  ///< By the last update.
    };

    /// How finely a running clock is shown.
    static Millis tickOf(const Setup &setup)
    {
        return setup.ranking == Ranking::Time || setup.shows(Figure::NextWave) ? 100 : 1000;
    }

    void reset(const Setup &setup);
    void update(const Game &game, Millis now, bool roll);
    const std::vector<Counter> &all() const { return m_counters; }
    bool rolling() const;

private:
    std::vector<Counter> m_counters;
    Millis m_tick = 1000;
};

} // namespace quadwell
