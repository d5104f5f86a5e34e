#pragma once

#include "engine/rules/piece.h"
#include "engine/rules/random.h"

#include <span>
#include <vector>

namespace quadwell {

using Queue = std::vector<PieceType>;

/// One line of a Pattern, such as `I,*p4`: each combination of its parts' choices is a queue.
struct PatternAlternative {
    /// `count` different pieces of the bit set `types`, in every order.
    struct Part {
        unsigned types = 0;
        int count = 1;

        auto operator<=>(const Part &) const = default;
    };

    std::vector<Part> parts;

    int length() const;
    /// The number of queues. It saturates at the maximum of the type.
    std::uint64_t size() const;
    bool matchesPrefix(std::span<const PieceType> prefix) const;
    /// The prefixes of at most `length` pieces.
    PatternAlternative cut(int length) const;
    /// What can follow `prefix`, for which matchesPrefix() must be true.
    PatternAlternative rest(std::span<const PieceType> prefix) const;
    /// In lexicographic order of `index`.
    Queue queue(std::uint64_t index) const;
    Queue draw(Random &random) const;

    auto operator<=>(const PatternAlternative &) const = default;
};

} // namespace quadwell
