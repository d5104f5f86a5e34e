#include "engine/io/file_in_use.h"

#include <QDeadlineTimer>
#include <QThread>

namespace quadwell {

void retryWhileInUse(const std::function<bool()> &attempt)
{
    constexpr int patience = 1000;
    constexpr int pause = 10;
    for (const QDeadlineTimer deadline(patience); !attempt() && !deadline.hasExpired();)
        QThread::msleep(pause);
}

} // namespace quadwell
