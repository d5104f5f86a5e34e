#pragma once

#include "engine/rules/board.h"
#include "engine/rules/rules.h"

#include <variant>
#include <vector>

namespace quadwell {

/// Something that happened in a game.
struct Event {
    /// The countdown is over.
    struct Started {
        bool operator==(const Started &) const = default;
    };
    struct Countdown {
        int secondsLeft = 0;
        bool operator==(const Countdown &) const = default;
    };
    struct Spawned {
        Piece piece;
        bool operator==(const Spawned &) const = default;
    };
    struct Shifted {
        Piece piece;
        bool operator==(const Shifted &) const = default;
    };
    struct Turned {
        Piece piece;
        Spin spin = Spin::None;
        bool operator==(const Turned &) const = default;
    };
    struct Fell {
        Piece piece;
        bool operator==(const Fell &) const = default;
    };
    struct HardDropped {
        Piece piece; ///< Where it landed.
        int rowsFallen = 0;
        bool operator==(const HardDropped &) const = default;
    };
    struct Held {
        Piece piece; ///< As it was put away.
        bool operator==(const Held &) const = default;
    };
    struct Locked {
        Piece piece;
        Clear clear;
        RowSet rows = 0; ///< Those cleared, numbered as before the clear.
        int finesseFaults = 0;
        bool operator==(const Locked &) const = default;
    };
    struct Attacked {
        int rows = 0;      ///< Sent, after cancelling.
        Packets packets{}; ///< The same rows, as they travel.
        bool operator==(const Attacked &) const = default;
    };
    struct GarbageRose {
        int rows = 0;
        bool operator==(const GarbageRose &) const = default;
    };
    struct LevelUp {
        int level = 0;
        bool operator==(const LevelUp &) const = default;
    };
    struct WellEmptied {
        bool operator==(const WellEmptied &) const = default;
    };
    struct Finished {
        bool operator==(const Finished &) const = default;
    };
    struct Lost {
        bool operator==(const Lost &) const = default;
    };

    using What = std::variant<Started, Countdown, Spawned, Shifted, Turned, Fell, HardDropped, Held,
                              Locked, Attacked, GarbageRose, LevelUp, WellEmptied, Finished, Lost>;

    What what;
    Millis time = 0;
    int seat = 0; ///< Set by a match.

    /// Null if the event is of another kind.
    template <class Kind>
    const Kind *as() const
    {
        return std::get_if<Kind>(&what);
    }
    template <class... Kinds>
    bool is() const
    {
        return (std::holds_alternative<Kinds>(what) || ...);
    }

    bool operator==(const Event &) const = default;
};

using Events = std::vector<Event>;

/// Null if there is none of this kind.
template <class Kind>
const Kind *firstOf(const Events &events)
{
    for (const Event &event : events) {
        if (const Kind *found = event.as<Kind>())
            return found;
    }
    return nullptr;
}

} // namespace quadwell
