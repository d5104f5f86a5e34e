#pragma once

#include "engine/solver/distinct_queues.h"
#include "engine/solver/order.h"

#include <functional>
#include <stop_token>

namespace quadwell {

struct Odds {
    std::uint64_t solved = 0;
    std::uint64_t total = 0;

    bool operator==(const Odds &) const = default;
};

struct Effort {
    int threads = 0; ///< 0 for every core.
    std::stop_token stop;
    std::function<void(int percent)> progress; ///< Called from any thread, one at a time.
};

/// A run of a pattern's queues, one bit each, so that a set of placements is tried on all at once.
class QueueSet {
public:
    QueueSet(const DistinctQueues &queues, std::uint64_t first, int count, Hold hold);

    int size() const { return m_size; }
    int settledCount() const { return m_settled; }
    bool allSettled() const { return m_settled == m_size; }
    bool isSettled(int index) const { return (m_open[index / 64] >> index % 64 & 1) == 0; }
    std::span<const PieceType> queue(int index) const;
    /// The most pieces of this type in any one queue.
    int mostOf(PieceType type) const { return m_most[indexOf(type)]; }

    /// Settles each queue that can place pieces of these types; see findOrder().
    void settle(std::span<const PieceType> types,
                const std::function<bool(unsigned placed, int next)> &canPlay);

    /// Whoever works long on the set says here how far they are, from 0 to 1.
    std::function<void(double)> report = [](double) { };

private:
    using Word = std::uint64_t;

    /// The subsets of one size that some open queue can place, each with those queues.
    struct Layer {
        std::vector<unsigned> subsets;
        std::vector<Word> queues;
    };

    /// Where the queues are kept whose first `length` pieces hold `count` or more of a type.
    std::size_t slotOf(int length, std::size_t type, int count) const;
    const Word *holding(int length, PieceType type, int count) const;
    void admit(unsigned subset, const Word *before, const Word *allowed);

    int m_size;
    int m_length;
    int m_words;
    Hold m_hold;
    int m_settled = 0;
    int m_mostOfAny = 0;
    std::array<int, kPieceTypes.size()> m_most{};
    Queue m_letters;
    std::vector<Word> m_open;
    std::vector<Word> m_holding;
    Layer m_layer;
    Layer m_nextLayer;
};

/// Shares the pattern out among threads, and counts what `work` settles. Nothing if stopped.
std::optional<Odds> countQueues(const Pattern &pattern, Hold hold, const Effort &effort,
                                const std::function<void(QueueSet &)> &work);

} // namespace quadwell
