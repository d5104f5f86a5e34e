#pragma once

#include "engine/solver/pattern.h"

namespace quadwell {

/// The queues of a pattern in lexicographic order, each once. One alternative is enumerated on
/// demand; several are stored, at 16 bytes a queue.
class DistinctQueues {
public:
    static constexpr int kMaxLength = 42;

    /// `pattern` must outlive this, and have at most kMostQueues queues of kMaxLength pieces.
    explicit DistinctQueues(const Pattern &pattern);

    int length() const { return m_length; }
    std::uint64_t size() const;
    Queue queue(std::uint64_t index) const;

private:
    /// Three bits a piece, with the last piece in the lowest bits.
    __extension__ using PackedQueue = unsigned __int128;

    const Pattern &m_pattern;
    int m_length;
    std::vector<PackedQueue> m_packedQueues; ///< Empty if the pattern has one alternative.
};

} // namespace quadwell
