#include "engine/io/worker.h"

#include <QCoreApplication>

namespace quadwell {

Worker::Worker()
{
    m_pool.setMaxThreadCount(1);
}

void Worker::run(const std::function<void()> &job)
{
    m_pool.start(job);
}

void Worker::finish()
{
    do {
        QCoreApplication::sendPostedEvents(&m_mailbox, QEvent::MetaCall);
        m_pool.waitForDone();
    } while (m_unfinished > 0);
}

} // namespace quadwell
