#pragma once

#include <QThreadPool>

namespace quadwell {

/// Does jobs one after another on a thread of its own, so that its owner never waits for the disk.
/// Declare it after what its jobs use: it waits for them when it is destroyed.
class Worker {
public:
    Worker();

    /// `done` gets what `job` returns, back on the owner's thread.
    template <class Job, class Done>
    void run(Job job, Done done)
    {
        ++m_unfinished;
        m_pool.start([this, job = std::move(job), done = std::move(done)] {
            auto deliver = [this, done, result = job()] {
                --m_unfinished;
                done(result);
            };
            QMetaObject::invokeMethod(&m_mailbox, std::move(deliver), Qt::QueuedConnection);
        });
    }

    void run(const std::function<void()> &job);
    /// Returns when every job and its `done` have run, and those that they started.
    void finish();

private:
    QObject m_mailbox;
    QThreadPool m_pool;
    int m_unfinished = 0;
};

} // namespace quadwell
