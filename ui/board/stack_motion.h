#pragma once

#include "engine/rules/event.h"

namespace quadwell {

/// Where the stack is drawn in one frame. Distances are in cells.
struct StackPose {
    double dip = 0;                ///< The whole well, downward.
    double sway = 0;               ///< The whole well, sideways.
    RowSet cleared = 0;            ///< Rows that are going, numbered as before the clear.
    int risen = 0;                 ///< Garbage rows that are coming in.
    double settled = 1;            ///< From 0, where the stack stood, to 1, where it really is.
    double flash = 0;              ///< How brightly the rows that are going shine.
    Tile tint = Tile::Empty;       ///< Colours the light of a quad or a spin.
    double wiped = 0;              ///< The share of their width that has gone, from the middle.
    const Board *before = nullptr; ///< With those rows still in it.
    int greyRows = 0;              ///< After a loss, from the floor up.

    /// How far above its true place a row is drawn.
    double lift(int row) const;
    /// The lower edge of what is left of a cleared row, which is 1 - settled tall.
    double floorOfCleared(int row) const;
};

/// The rules clear rows and raise garbage in an instant. This lets the eye follow: for a blink the
/// stack is drawn on its way, so that the flash has the gap to itself.
class StackMotion {
public:
    /// No large area lights up again within this time: at most three flashes a second.
    static constexpr Millis kFlashGap = 340;

    /// A console waits after a clear, and so can take longer.
    void setWaitsAfterClear(bool waits) { m_waits = waits; }
    /// `board` is the one last shown.
    void add(const Event &event, const Board &board, Millis now);
    void shake(Millis now) { m_shakeStart = now; }
    void clear();

    bool moving(Millis now) const;
    StackPose pose(Millis now, bool lost) const;

private:
    static constexpr Millis kLongAgo = -kNever / 2;

    Millis length() const;

    bool m_waits = false;
    Board m_before;
    RowSet m_cleared = 0;
    int m_risen = 0;
    Tile m_tint = Tile::Empty;
    double m_brightness = 0;
    double m_weight = 0;
    Millis m_start = kLongAgo;
    Millis m_lastClear = kLongAgo;
    Millis m_dipStart = kLongAgo;
    Millis m_shakeStart = kLongAgo;
    Millis m_lossStart = kLongAgo;
};

} // namespace quadwell
