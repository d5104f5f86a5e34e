#include "engine/training/review_store.h"

#include "engine/training/opener_book.h"

#include <algorithm>
#include <utility>

namespace quadwell {

std::shared_ptr<const Review> ReviewStore::review(const GameLog &log, ReviewOptions options)
{
    const std::optional<Entry> known = find(log, options.seat);
    if (known && (known->graded || !options.gradeAll))
        return known->review;
    if (known && options.firstFinding) {
        Review rough = *known->review;
        rough.complete = false;
        std::exchange(options.firstFinding, {})(rough);
    }
    options.book = &openerBook();
    std::optional<Review> made = reviewGame(log, options);
    if (!made)
        return nullptr;
    auto review = std::make_shared<const Review>(std::move(*made));
    keep({log, options.seat, options.gradeAll, review});
    return review;
}

std::optional<ReviewStore::Entry> ReviewStore::find(const GameLog &log, int seat)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry &entry) { return entry.seat == seat && entry.log == log; });
    if (found == m_entries.end())
        return std::nullopt;
    m_entries.splice(m_entries.begin(), m_entries, found);
    return m_entries.front();
}

void ReviewStore::keep(Entry entry)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry &other) {
        return other.seat == entry.seat && other.log == entry.log;
    });
    if (found == m_entries.end())
        m_entries.push_front(std::move(entry));
    else if (entry.graded)
        *found = std::move(entry);
    if (m_entries.size() > kMostKept)
        m_entries.pop_back();
}

} // namespace quadwell
