#pragma once

#include "engine/movegen/view.h"

namespace quadwell {

/// How fast a player's hands are.
struct Pace {
    Millis reaction = 0; ///< From a spawn to the first key.
    Millis keyInterval = 0;
};

/// What limits where a piece can be taken. The default is a player with all the time in the world.
struct Reach {
    Pace pace;
    std::int64_t microsecondsPerRow = 0; ///< 0 without gravity.

    bool halfTurns = false; ///< Even where the rules do not plan on them.

    /// The pace is quickened as far as needed to act before the piece is lost to gravity.
    static Reach of(const Game &game, Pace pace);
    /// The wait after a key. Soft drop is tapped as fast as a held key would fall.
    Millis delayAfter(Button button) const;
};

struct KeyStep {
    Button button = Button::HardDrop;
    Piece from; ///< Where the piece should be when the key is tapped.
};

/// It ends with the hard drop.
using KeyPath = std::vector<KeyStep>;

/// A quick player's pace, which hints and reviews assume.
inline constexpr Pace kHumanPace{.reaction = 60, .keyInterval = 60};

/// Every move that the keys can reach in time, once each, with and without hold.
std::vector<Move> reachableMoves(const View &view, const Reach &reach);
/// The quickest keys to the move; empty if it is out of reach.
KeyPath findKeyPath(const View &view, const Move &move, const Reach &reach);

} // namespace quadwell
