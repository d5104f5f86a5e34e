#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>

namespace quadwell {

/// A computation on a pool thread that its owner never waits for. Starting another, or destroying
/// the job, asks the work to stop and drops its result. The work must own all that it uses.
class Job {
public:
    /// What the work is given.
    struct Control {
        std::stop_token stop;
        std::function<void(int percent)> report;
    };

    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `done` gets what `work(control)` returns, on the owner's thread, as `progress` does.
    template <class Work, class Done>
    void start(Work work, const Done &done, const std::function<void(int)> &progress = {})
    {
        using Value = std::invoke_result_t<Work, const Control &>;
        cancel();
        auto *watcher = new QFutureWatcher<Value>;
        m_watcher.reset(watcher);
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [this, watcher, done] {
            const Value value = watcher->result();
            m_watcher.release()->deleteLater(); // `done` may start the next, or end the owner
            done(value);
        });
        if (progress)
            QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, watcher, progress);
        const auto promise = std::make_shared<QPromise<Value>>();
        promise->start();
        promise->setProgressRange(0, 100);
        watcher->setFuture(promise->future());
        QThreadPool::globalInstance()->start(
            [promise, work = std::move(work), stop = m_stop.get_token()] {
                promise->addResult(
                    work(Control{stop, [&](int percent) { promise->setProgressValue(percent); }}));
                promise->finish();
            });
    }

    void cancel()
    {
        std::exchange(m_stop, {}).request_stop();
        m_watcher.reset();
    }

    bool running() const { return m_watcher != nullptr; }

private:
    std::stop_source m_stop;
    std::unique_ptr<QFutureWatcherBase> m_watcher;
};

} // namespace quadwell
