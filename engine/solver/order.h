#pragma once

#include "engine/solver/pattern.h"

#include <algorithm>
#include <optional>
#include <span>

/// Hold comes down to one rule: the piece played at step t is any unplayed one among the first
/// t + 2 of the queue, a held piece counting as the first.
namespace quadwell {

enum class Hold : std::uint8_t {
    Never,
    Allowed,
    NotAtFirst, ///< It has just been used, so the queue's first piece must be played first.
};

/// A set of pieces to order has at most so many, each a bit of a subset.
inline constexpr int kMostOrdered = 24;

/// How much of the queue has been within reach by this step, counted from 0.
constexpr int piecesWithinReach(int step, Hold hold)
{
    return step + (hold == Hold::Allowed || (hold == Hold::NotAtFirst && step > 0) ? 2 : 1);
}

/// How much of a queue matters when so many pieces are to be placed.
constexpr int piecesThatMatter(int placed, Hold hold)
{
    return placed + (hold == Hold::Never ? 0 : 1);
}

/// A depth-first search for an order, which remembers the subsets that led nowhere.
template <class CanPlay>
class OrderSearch {
public:
    OrderSearch(std::span<const PieceType> types, std::span<const PieceType> queue, Hold hold,
                CanPlay &canPlay)
        : m_types(types)
        , m_queue(queue)
        , m_hold(hold)
        , m_canPlay(canPlay)
    {
    }

    /// `waiting` is the piece in hold, or at the first step the queue's first.
    bool extend(unsigned placed, int step, PieceType waiting)
    {
        if (step == std::ssize(m_types))
            return true;
        unsigned &failed = m_failed[placed % m_failed.size()];
        if (failed == ~placed)
            return false;
        const bool more = step + 1 < std::ssize(m_queue);
        const PieceType next = more ? m_queue[step + 1] : waiting;
        const bool choice = piecesWithinReach(step, m_hold) > step + 1;
        for (int i = 0; i < std::ssize(m_types); ++i) {
            const bool inHand = m_types[i] == waiting || (choice && m_types[i] == next);
            if (inHand && (placed >> i & 1) == 0 && m_canPlay(placed, i)
                && extend(placed | 1U << i, step + 1, m_types[i] == waiting ? next : waiting)) {
                order[step] = i;
                return true;
            }
        }
        failed = ~placed;
        return false;
    }

    std::array<int, kMostOrdered> order{};

private:
    std::span<const PieceType> m_types;
    std::span<const PieceType> m_queue;
    Hold m_hold;
    CanPlay &m_canPlay;
    std::array<unsigned, 61> m_failed{};
};

/// An order in which the queue can place pieces of these types, as indexes into them.
/// `canPlay(placed, next)` says whether one can follow a subset, given as bits.
template <class CanPlay>
std::optional<std::vector<int>> findOrder(std::span<const PieceType> types,
                                          std::span<const PieceType> queue, Hold hold,
                                          CanPlay canPlay)
{
    if (queue.size() < types.size())
        return std::nullopt;
    OrderSearch<CanPlay> search(types, queue, hold, canPlay);
    if (!types.empty() && !search.extend(0, 0, queue.front()))
        return std::nullopt;
    return std::vector<int>(search.order.begin(), search.order.begin() + std::ssize(types));
}

} // namespace quadwell
