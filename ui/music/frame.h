#pragma once

#include <array>

namespace quadwell {

inline constexpr int kSampleRate = 48'000;
inline constexpr int kFramesPerMs = kSampleRate / 1000;

/// One sample for each ear.
struct Frame {
    float left = 0;
    float right = 0;

    bool operator==(const Frame &) const = default;
};

/// Music is made a millisecond at a time: envelopes, filters and the sequencer move between blocks.
using Block = std::array<Frame, kFramesPerMs>;

} // namespace quadwell
