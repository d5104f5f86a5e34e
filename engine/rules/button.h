#pragma once

#include "engine/rules/piece.h"

namespace quadwell {

/// Resign is not a key: it is how giving up, or a bot's forfeit, enters the log.
enum class Button : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
    Resign
};

inline constexpr std::array kKeyButtons{Button::Left,     Button::Right,     Button::SoftDrop,
                                        Button::HardDrop, Button::Clockwise, Button::Anticlockwise,
                                        Button::HalfTurn, Button::Hold};

struct ButtonSet {
    unsigned bits = 0;

    constexpr bool has(Button button) const { return (bits >> indexOf(button) & 1U) != 0; }
    constexpr void set(Button button, bool down)
    {
        const unsigned bit = 1U << indexOf(button);
        bits = down ? bits | bit : bits & ~bit;
    }
    bool operator==(const ButtonSet &) const = default;
};

} // namespace quadwell
