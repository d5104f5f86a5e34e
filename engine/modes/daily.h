#pragma once

#include "engine/modes/setup.h"

#include <chrono>

namespace quadwell {

/// The mode id of a day's setup. findMode() does not know it.
inline constexpr std::string_view kDailyModeId = "daily";

/// A day's challenge. It follows from the date alone, so every version must derive the same one.
struct Daily {
    enum class Kind : std::uint8_t {
        Dig,     ///< Dig through `target` rows.
        NoHold,  ///< Clear `target` lines without hold.
        Blitz,   ///< Score all you can in `target` seconds.
        Picture, ///< Clear the `target` rows of a picture.
        Speed,   ///< Last `target` lines at a high level.
        Fog,     ///< Clear `target` lines with one preview and no ghost.
        Quads,   ///< Make `target` quads.
    };
    static constexpr int kKinds = 7;

    std::chrono::year_month_day date{};
    Kind kind = Kind::Dig;
    std::uint64_t seed = 0;
    int target = 0;
    int level = 1;

    /// For the years 1 to 9999. No two days running have the same kind.
    static Daily on(std::chrono::year_month_day date);

    /// The date as YYYY-MM-DD: the setup's difficulty key, and so the name of the day's table.
    std::string key() const;
    Ranking ranking() const;
    /// With default handling and no countdown.
    Setup setup() const;

    bool operator==(const Daily &) const = default;
};

/// Untranslated, as the command line spells it.
std::string_view nameOf(Daily::Kind kind);

} // namespace quadwell
