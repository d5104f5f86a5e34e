#include "engine/solver/distinct_queues.h"

#include "engine/solver/order.h"

#include <algorithm>

namespace quadwell {

static_assert(piecesThatMatter(kMostOrdered, Hold::Allowed) <= DistinctQueues::kMaxLength);

DistinctQueues::DistinctQueues(const Pattern &pattern)
    : m_pattern(pattern)
    , m_length(pattern.length())
{
    if (pattern.alternatives().size() == 1)
        return;
    m_packedQueues.reserve(pattern.size());
    for (const PatternAlternative &alternative : pattern.alternatives()) {
        for (std::uint64_t index = 0, size = alternative.size(); index < size; ++index) {
            PackedQueue packed = 0;
            for (const PieceType type : alternative.queue(index))
                packed = packed << 3 | indexOf(type);
            m_packedQueues.push_back(packed);
        }
    }
    std::ranges::sort(m_packedQueues);
    m_packedQueues.erase(std::ranges::unique(m_packedQueues).begin(), m_packedQueues.end());
}

std::uint64_t DistinctQueues::size() const
{
    return m_packedQueues.empty() ? m_pattern.size() : m_packedQueues.size();
}

Queue DistinctQueues::queue(std::uint64_t index) const
{
    if (m_packedQueues.empty())
        return m_pattern.alternatives().front().queue(index);
    Queue queue(m_length);
    PackedQueue packed = m_packedQueues[index];
    for (auto piece = queue.rbegin(); piece != queue.rend(); ++piece, packed >>= 3)
        *piece = kPieceTypes[std::size_t(packed & 7)];
    return queue;
}

} // namespace quadwell
