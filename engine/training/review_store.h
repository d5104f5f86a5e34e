#pragma once

#include "engine/coach/review.h"

#include <list>
#include <memory>
#include <mutex>

namespace quadwell {

/// Reviews games with the opener book, and remembers the latest so that none is reviewed twice.
/// Any thread may use it.
class ReviewStore {
public:
    static constexpr std::size_t kMostKept = 64;

    /// As reviewGame(). Where only the findings are known and every grade is asked for,
    /// `firstFinding` gets them at once.
    std::shared_ptr<const Review> review(const GameLog &log, ReviewOptions options);

private:
    struct Entry {
        GameLog log;
        int seat = 0;
        bool graded = false;
        std::shared_ptr<const Review> review;
    };

    std::optional<Entry> find(const GameLog &log, int seat);
    void keep(Entry entry);

    std::mutex m_mutex;
    std::list<Entry> m_entries; ///< The last used first.
};

} // namespace quadwell
