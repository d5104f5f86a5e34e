#pragma once

#include "engine/modes/handicap.h"

#include <compare>
#include <string>

namespace quadwell {

inline constexpr int kBotLevels = 5;
/// In hundredths of a piece a second.
inline constexpr int kSlowestBot = 25;
inline constexpr int kFastestBot = 400;

/// Who plays a seat.
struct Occupant {
    enum class Kind : std::uint8_t {
        Person,
        Bot,     ///< The built-in one.
        Program, ///< An outside bot.
        Remote,  ///< Someone at another computer.
    };

    Kind kind = Kind::Person;
    std::optional<int> botLevel; ///< 1 to kBotLevels, for a Bot and nobody else.
    int botSpeed = 0;            ///< Hundredths of a piece a second; 0 for the level's own pace.
    int rung = 0; ///< Its place on the ladder, from 1, which then says how it plays; or 0.

    static constexpr Occupant person() { return {}; }
    static constexpr Occupant bot(int level, int speed = 0) { return {Kind::Bot, level, speed}; }
    static constexpr Occupant program() { return {Kind::Program}; }

    bool isPerson() const { return kind == Kind::Person; }
    bool isComputer() const { return kind == Kind::Bot || kind == Kind::Program; }
    auto operator<=>(const Occupant &) const = default;
};

struct Seat {
    Occupant occupant;
    std::string name; ///< UTF-8. Empty if nobody gave one.
    Handling handling;
    Handicap handicap;

    bool operator==(const Seat &) const = default;
};

} // namespace quadwell
