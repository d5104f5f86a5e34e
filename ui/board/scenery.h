#pragma once

#include "engine/modes/match.h"
#include "ui/look/backdrop.h"

#include <optional>

namespace quadwell {

/// The landscape behind a match. The next one rises over it from the ground, behind a line of
/// light, so that no frame has more than a band of it to draw.
class Scenery {
public:
    static int sceneOf(const Match &match);
    /// The theme that a match is shown in.
    static Theme themeOf(const Match &match, const Theme &chosen);

    void reset(const Theme &theme, const Match &match, QSize size);
    QSize size() const { return m_shown ? m_shown->size() : QSize(); }
    /// Returns the part that has changed since the last call.
    QRect update(int scene, bool sweep, Millis now);
    bool moving() const { return m_leaving.has_value(); }
    /// Draws a little of the next scene ahead of need.
    void prepareNext();
    void paint(QPainter &painter, const QRect &part) const;

private:
    int glowHeight() const { return size().height() / 50 + 1; }

    Theme m_theme;
    std::optional<Backdrop> m_shown;
    std::optional<Backdrop> m_leaving;
    std::optional<Backdrop> m_next;
    Millis m_sweepStart = 0;
    int m_edge = 0; ///< The old scene lies above it.
};

} // namespace quadwell
