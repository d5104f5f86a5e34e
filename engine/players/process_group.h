#pragma once

#include <QProcess>

#include <memory>

namespace quadwell {

/// A program and all that it starts, which do not outlive this process however it ends.
class ProcessGroup {
public:
    explicit ProcessGroup(QProcess &leader);
    ~ProcessGroup();
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    void start(const QString &program, const QStringList &arguments);
    void setSuspended(bool suspended) const;
    void kill();
    /// For people: the signal that ended the leader; empty if none did.
    QString fatalSignal() const;

private:
    struct Native;

    static constexpr int kTimeToDie = 500;

    QProcess &m_leader;
    std::unique_ptr<Native> m_native;
};

} // namespace quadwell
