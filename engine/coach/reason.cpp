#include "engine/coach/reason.h"

namespace quadwell {

std::string_view nameOf(Reason::Kind kind)
{
    constexpr std::array<std::string_view, indexOf(Reason::Kind::None) + 1> names{
        "ends-game",  "missed-quad", "missed-t-spin", "missed-clear",
        "covers-gap", "buries-gap",  "blocks-well",   "loses-slot",
        "too-high",   "uneven",      "next-pieces",   "missed-perfect-clear",
        "pause",      "extra-keys",  "slow-piece",    "extra-pieces",
        "none"};
    return names[indexOf(kind)];
}

std::string_view nameOf(Sequel::Kind kind)
{
    constexpr std::array<std::string_view, indexOf(Sequel::Kind::TimeLost) + 1> names{
        "reopened",    "never-reopened", "pit-filled", "pit-covered", "forced-hole",
        "chance-gone", "garbage-rose",   "game-lost",  "time-lost"};
    return names[indexOf(kind)];
}

} // namespace quadwell
