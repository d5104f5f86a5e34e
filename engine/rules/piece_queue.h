#pragma once

#include "engine/rules/piece.h"
#include "engine/rules/random.h"

#include <optional>
#include <span>
#include <vector>

namespace quadwell {

enum class Randomizer : std::uint8_t { Bag, Uniform, Classic };

inline constexpr int kMaxPreviews = 6;
inline constexpr std::size_t kLongestQueue = 10'000;

/// The pieces to come. After refill(), `upcoming` holds more than kMaxPreviews.
struct PieceQueue {
    Randomizer randomizer = Randomizer::Bag;
    Random random;
    std::vector<PieceType> upcoming;
    std::optional<PieceType> lastDrawn;

    void refill();
    PieceType take();
    /// Deals these pieces before all others. Those pushed past kLongestQueue are dropped.
    void prepend(std::span<const PieceType> pieces);
    /// What a player who counts knows to be left in the bag after the first `seen` upcoming
    /// pieces, as bits by PieceType. All seven if the bag has run out or there is no bag.
    unsigned bagAfter(int seen) const;

    bool operator==(const PieceQueue &) const = default;
};

} // namespace quadwell
