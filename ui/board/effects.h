#pragma once

#include "engine/rules/event.h"
#include "ui/board/seat_layout.h"
#include "ui/look/theme.h"

#include <QRegion>

namespace quadwell {

/// One seat's lights and sparks. Each is a pure function of its event and its age, so a late frame
/// costs nothing. None carries anything that a call-out does not also say.
class Effects {
public:
    enum class Layer : std::uint8_t { Sky, BehindStack, InWell, Around };

    void add(const Event &event, Millis now);
    void launchRockets(int count, bool golden, Millis now);
    void clear() { m_effects.clear(); }
    void expire(Millis now);

    bool moving() const { return !m_effects.empty(); }
    QRegion area(const SeatLayout &layout, Millis now) const;
    void paint(QPainter &painter, Layer layer, const SeatLayout &layout, const Theme &theme,
               Millis now) const;

private:
    enum class Kind : std::uint8_t {
        Trail,
        Prism,
        LockFlash,
        Whirl,
        Beams,
        Shards,
        WallLight,
        Embers,
        Rockets
    };

    struct Effect {
        Kind kind = Kind::Trail;
        Millis start = 0;
        Event event;
        int rockets = 0;
        bool golden = false;

        Millis length() const;
        Layer layer() const;
        /// Outside 0 to 1 while that rocket is not in the sky.
        double rocketProgress(int index, Millis now) const;
    };

    void addClear(const Event &event, Millis now);
    void start(const Effect &effect);
    static void paintRockets(QPainter &painter, const Effect &effect, const SeatLayout &layout,
                             const Theme &theme, Millis now);

    std::vector<Effect> m_effects;
    Millis m_nextBurst = std::numeric_limits<Millis>::min();
};

} // namespace quadwell
