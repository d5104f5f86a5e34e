#include "engine/solver/pattern_alternative.h"

#include <algorithm>
#include <bit>

namespace quadwell {
namespace {

/// `choose(n)` returns an index below n. It is called for each piece from the last to the first.
template <class Choose>
Queue buildQueue(const PatternAlternative &alternative, Choose choose)
{
    Queue queue(alternative.length());
    auto end = queue.end();
    for (std::size_t remaining = alternative.parts.size(); remaining > 0; --remaining) {
        const PatternAlternative::Part &part = alternative.parts[remaining - 1];
        std::array<int, kPieceTypes.size()> choices{};
        const int types = std::popcount(part.types);
        for (int i = part.count - 1; i >= 0; --i)
            choices[i] = types - i > 1 ? choose(types - i) : 0;
        end -= part.count;
        unsigned left = part.types;
        for (int i = 0; i < part.count; ++i) {
            unsigned rest = left;
            for (int skipped = 0; skipped < choices[i]; ++skipped)
                rest &= rest - 1;
            end[i] = kPieceTypes[std::countr_zero(rest)];
            left ^= rest & -rest;
        }
    }
    return queue;
}

} // namespace

int PatternAlternative::length() const
{
    int length = 0;
    for (const Part &part : parts)
        length += part.count;
    return length;
}

std::uint64_t PatternAlternative::size() const
{
    std::uint64_t size = 1;
    for (const Part &part : parts) {
        for (int i = 0; i < part.count; ++i) {
            if (__builtin_mul_overflow(size, std::popcount(part.types) - i, &size))
                return ~std::uint64_t{0};
        }
    }
    return size;
}

bool PatternAlternative::matchesPrefix(std::span<const PieceType> prefix) const
{
    for (Part part : parts) {
        for (; part.count > 0 && !prefix.empty(); prefix = prefix.subspan(1), --part.count) {
            const unsigned typeBit = 1U << indexOf(prefix.front());
            if ((part.types & typeBit) == 0)
                return false;
            part.types ^= typeBit;
        }
    }
    return true;
}

PatternAlternative PatternAlternative::cut(int length) const
{
    PatternAlternative shorter;
    for (const Part &part : parts) {
        if (length > 0)
            shorter.parts.push_back({part.types, std::min(part.count, length)});
        length -= part.count;
    }
    return shorter;
}

PatternAlternative PatternAlternative::rest(std::span<const PieceType> prefix) const
{
    PatternAlternative remainder;
    for (Part part : parts) {
        for (; part.count > 0 && !prefix.empty(); prefix = prefix.subspan(1), --part.count)
            part.types &= ~(1U << indexOf(prefix.front()));
        if (part.count > 0)
            remainder.parts.push_back(part);
    }
    return remainder;
}

Queue PatternAlternative::queue(std::uint64_t index) const
{
    return buildQueue(*this, [&](int choiceCount) {
        const auto choice = int(index % choiceCount);
        index /= choiceCount;
        return choice;
    });
}

Queue PatternAlternative::draw(Random &random) const
{
    return buildQueue(*this, [&](int choiceCount) { return random.below(choiceCount); });
}

} // namespace quadwell
