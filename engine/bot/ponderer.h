#pragma once

#include "engine/bot/search.h"

#include <mutex>
#include <thread>

namespace quadwell {

/// The bot at full strength against the clock: it searches ever wider on a thread of its own,
/// and has an answer at any moment.
class Ponderer {
public:
    /// Drops the last position, if any.
    void start(const View &view);
    void stop();
    /// From the widest search that has ended; its nodes are those of all of them. Nothing when
    /// stopped, or if the piece has no move.
    std::optional<Choice> best() const;

private:
    mutable std::mutex m_mutex;
    std::optional<Choice> m_best;
    std::jthread m_thread;
};

} // namespace quadwell
