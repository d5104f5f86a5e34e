#pragma once

#include <cstdint>

namespace quadwell {

/// SplitMix64. The standard distributions differ between libraries, and replays must not.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next()
    {
        std::uint64_t z = state += 0x9E3779B97F4A7C15U;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
        z = (z ^ z >> 27) * 0x94D049BB133111EBU;
        return z ^ z >> 31;
    }

    /// Uniform in 0..bound-1; the bias is below 2^-32.
    constexpr int below(int bound) { return static_cast<int>(next() % std::uint64_t(bound)); }

    bool operator==(const Random &) const = default;
};

} // namespace quadwell
