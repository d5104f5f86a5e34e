#pragma once

#include "engine/rules/event.h"

namespace quadwell {

/// How much of each cell can be seen where locked pieces fade from sight. A clear lights the whole
/// stack for a moment, and the end of the game uncovers it.
class Veil {
public:
    static constexpr Millis kFade = 450;
    /// Longer than StackMotion::kFlashGap, so that a combo keeps the light on and cannot flicker.
    static constexpr Millis kGlimpse = 450;
    static constexpr Millis kUncovering = 700;

    /// `sight` is that of the rules. The cells that are there already are out of sight.
    void reset(int sight);
    void hear(const Event &event, Millis now);

    /// From 0 to 1.
    double opacity(Point cell, Millis now, bool over) const;
    /// When an opacity next changes: `now` while one does, kNever if none will.
    Millis nextChange(Millis now) const;

private:
    static constexpr Millis kLongAgo = -kNever / 2;
    using Row = std::array<Millis, kColumns>;

    static Row rowOf(Millis time);

    int m_sight = 0;
    std::vector<Row> m_fadesAt;
    Millis m_glimpseEnd = kLongAgo;
    Millis m_ended = kLongAgo;
};

} // namespace quadwell
