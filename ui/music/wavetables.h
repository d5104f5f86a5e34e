#pragma once

#include "ui/music/score.h"

#include <array>

namespace quadwell::music {

/// One cycle of a wave. A phase runs through all 32 bits in a cycle.
struct Wavetable {
    static constexpr int kBits = 11;
    static constexpr int kSize = 1 << kBits;

    float at(std::uint32_t phase) const
    {
        constexpr std::uint32_t perSample = 1U << (32 - kBits);
        const float *pair = &samples[phase / perSample];
        return pair[0] + (pair[1] - pair[0]) * (static_cast<float>(phase % perSample) / perSample);
    }

    std::array<float, kSize + 1> samples; ///< The last is the first again.
};

/// Nothing is synthesized above this, so nothing folds back into what can be heard.
inline constexpr float kHighestPartial = 20'000;

/// The wave with only those harmonics that fit at this pitch. The first call builds every table.
const Wavetable &wavetable(Waveform wave, float hertz);

} // namespace quadwell::music
