#include "engine/rules/piece_queue.h"

#include <utility>

namespace quadwell {
namespace {

constexpr int kBagSize = 7;

PieceType drawClassic(Random &random, std::optional<PieceType> previous)
{
    using enum PieceType;
    constexpr std::array order{T, J, Z, O, S, L, I};
    constexpr std::array consoleIds{18, 10, 2, 7, 14, 11, 8}; // by PieceType
    const int first = random.below(8);
    if (first != 7 && order[first] != previous)
        return order[first];
    return order[(random.below(8) + (previous ? consoleIds[indexOf(*previous)] : 0)) % 7];
}

} // namespace

void PieceQueue::refill()
{
    while (upcoming.size() <= kMaxPreviews) {
        if (randomizer == Randomizer::Bag) {
            auto bag = kPieceTypes;
            for (int i = kBagSize - 1; i > 0; --i)
                std::swap(bag[i], bag[random.below(i + 1)]);
            for (const PieceType type : bag)
                upcoming.push_back(type);
        } else if (randomizer == Randomizer::Uniform) {
            upcoming.push_back(kPieceTypes[random.below(kBagSize)]);
        } else {
            upcoming.push_back(drawClassic(random, lastDrawn));
        }
        lastDrawn = upcoming.back();
    }
}

PieceType PieceQueue::take()
{
    refill();
    const PieceType next = upcoming.front();
    upcoming.erase(upcoming.begin());
    refill();
    return next;
}

void PieceQueue::prepend(std::span<const PieceType> pieces)
{
    upcoming.insert(upcoming.begin(), pieces.begin(), pieces.end());
    upcoming.resize(std::min(upcoming.size(), kLongestQueue));
}

unsigned PieceQueue::bagAfter(int seen) const
{
    // Bags are drawn whole, so the last one ends where `upcoming` does.
    const int left = (static_cast<int>(upcoming.size()) - seen) % kBagSize;
    if (randomizer != Randomizer::Bag || left <= 0)
        return (1U << kBagSize) - 1;
    unsigned bag = 0;
    for (int i = seen; i < seen + left; ++i)
        bag |= 1U << indexOf(upcoming[i]);
    return bag;
}

} // namespace quadwell
