#pragma once

#include "ui/music/score.h"

#include <optional>

namespace quadwell::music {

enum class Tune : std::uint8_t { Menu, Calm, Driving, Classic, Versus };
inline constexpr int kTuneCount = static_cast<int>(Tune::Versus) + 1;

/// What the game asks of the music.
struct Scene {
    enum class Phase : std::uint8_t { Playing, Paused, Won, Lost };

    std::optional<Tune> tune; ///< None for silence.
    Phase phase = Phase::Playing;
    int layers = kLayers;
    bool danger = false;

    /// The other scenes only bring to an end what is already sounding.
    bool startsMusic() const { return tune && phase == Phase::Playing; }
    bool operator==(const Scene &) const = default;
};

} // namespace quadwell::music
