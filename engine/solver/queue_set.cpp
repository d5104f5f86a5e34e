#include "engine/solver/queue_set.h"

#include "engine/solver/parallel.h"

#include <atomic>
#include <bit>
#include <mutex>
#include <utility>

namespace quadwell {
namespace {

/// A longer run shares more work among its queues, but leaves the processor's first cache.
constexpr std::uint64_t kLongestRun = 5040;
/// Fewer are not worth a thread.
constexpr std::uint64_t kShortestRun = 256;

bool overlap(const std::uint64_t *a, const std::uint64_t *b, int words)
{
    for (int i = 0; i < words; ++i) {
        if ((a[i] & b[i]) != 0)
            return true;
    }
    return false;
}

} // namespace

QueueSet::QueueSet(const DistinctQueues &queues, std::uint64_t first, int count, Hold hold)
    : m_size(count)
    , m_length(queues.length())
    , m_words((count + 63) / 64)
    , m_hold(hold)
    , m_open(m_words)
{
    for (int i = 0; i < count; ++i) {
        std::array<int, kPieceTypes.size()> seen{};
        for (const PieceType type : queues.queue(first + i)) {
            m_letters.push_back(type);
            m_most[indexOf(type)] = std::max(m_most[indexOf(type)], ++seen[indexOf(type)]);
        }
        m_open[i / 64] |= Word{1} << i % 64;
    }
    m_mostOfAny = std::ranges::max(m_most);
    m_holding.resize(slotOf(m_length + 1, 0, 1));
    for (int i = 0; i < count; ++i) {
        std::array<int, kPieceTypes.size()> seen{};
        for (int at = 0; at < m_length; ++at) {
            const std::size_t type = indexOf(queue(i)[at]);
            m_holding[slotOf(at + 1, type, ++seen[type]) + i / 64] |= Word{1} << i % 64;
        }
    }
    const std::size_t oneLength = slotOf(1, 0, 1);
    for (std::size_t i = oneLength; i < m_holding.size(); ++i)
        m_holding[i] |= m_holding[i - oneLength];
}

std::span<const PieceType> QueueSet::queue(int index) const
{
    return std::span(m_letters).subspan(std::size_t(index) * m_length, m_length);
}

std::size_t QueueSet::slotOf(int length, std::size_t type, int count) const
{
    return ((length * kPieceTypes.size() + type) * m_mostOfAny + count - 1) * m_words;
}

const QueueSet::Word *QueueSet::holding(int length, PieceType type, int count) const
{
    return &m_holding[slotOf(std::min(length, m_length), indexOf(type), count)];
}

void QueueSet::admit(unsigned subset, const Word *before, const Word *allowed)
{
    auto &[subsets, queues] = m_nextLayer;
    const std::size_t index = std::ranges::find(subsets, subset) - subsets.begin();
    const bool fresh = index == subsets.size();
    if (fresh)
        subsets.push_back(subset);
    if (queues.size() < subsets.size() * m_words)
        queues.resize(2 * subsets.size() * m_words);
    Word *after = &queues[index * m_words];
    const Word kept = fresh ? 0 : ~Word{0};
    for (int i = 0, words = m_words; i < words; ++i)
        after[i] = (after[i] & kept) | (before[i] & allowed[i]);
}

void QueueSet::settle(std::span<const PieceType> types,
                      const std::function<bool(unsigned, int)> &canPlay)
{
    const auto pieces = int(types.size());
    std::array<unsigned, kPieceTypes.size()> ofType{};
    for (int i = 0; i < pieces; ++i)
        ofType[indexOf(types[i])] |= 1U << i;
    m_layer.subsets = {0};
    m_layer.queues.resize(std::max(m_layer.queues.size(), m_open.size()));
    std::ranges::copy(m_open, m_layer.queues.begin());
    for (const PieceType type : kPieceTypes) {
        const int count = std::popcount(ofType[indexOf(type)]);
        if (count > mostOf(type))
            return;
        if (count > 0) {
            std::transform(m_layer.queues.begin(), m_layer.queues.begin() + m_words,
                           holding(m_length, type, count), m_layer.queues.begin(), std::bit_and{});
        }
    }
    if (pieces > m_length)
        return;
    for (int step = 0; step < pieces; ++step) {
        m_nextLayer.subsets.clear();
        for (std::size_t from = 0; from < m_layer.subsets.size(); ++from) {
            const unsigned placed = m_layer.subsets[from];
            const Word *before = &m_layer.queues[from * m_words];
            for (unsigned left = ~placed & ((1U << pieces) - 1); left != 0; left &= left - 1) {
                const int next = std::countr_zero(left);
                const Word *allowed =
                    holding(piecesWithinReach(step, m_hold), types[next],
                            std::popcount(placed & ofType[indexOf(types[next])]) + 1);
                if (overlap(before, allowed, m_words) && canPlay(placed, next))
                    admit(placed | 1U << next, before, allowed);
            }
        }
        if (m_nextLayer.subsets.empty())
            return;
        std::swap(m_layer, m_nextLayer);
    }
    for (int i = 0; i < m_words; ++i) {
        if (m_layer.queues[i] != 0)
            m_settled += std::popcount(m_layer.queues[i]);
        m_open[i] &= ~m_layer.queues[i];
    }
}

std::optional<Odds> countQueues(const Pattern &pattern, Hold hold, const Effort &effort,
                                const std::function<void(QueueSet &)> &work)
{
    const DistinctQueues queues(pattern);
    const std::uint64_t total = queues.size();
    const std::uint64_t threads = threadsFor(effort.threads);
    const std::uint64_t run =
        std::clamp((total + threads - 1) / threads, kShortestRun, kLongestRun);
    std::atomic<std::uint64_t> solved = 0;
    std::mutex reporting;
    double done = 0;
    int percent = 0;
    const auto countRun = [&](std::uint64_t index) {
        const std::uint64_t first = index * run;
        QueueSet set(queues, first, int(std::min(run, total - first)), hold);
        double reported = 0;
        set.report = [&](double share) {
            if (!effort.progress || share <= reported)
                return;
            const std::scoped_lock lock(reporting);
            done += (share - std::exchange(reported, share)) * set.size();
            if (const auto now = int(100 * (done + 0.001) / double(total)); now > percent)
                effort.progress(percent = now);
        };
        work(set);
        set.report(1);
        solved += set.settledCount();
    };
    forEachIndex(std::int64_t((total + run - 1) / run), effort.threads, effort.stop, countRun);
    if (effort.stop.stop_requested())
        return std::nullopt;
    return Odds{solved, total};
}

} // namespace quadwell
