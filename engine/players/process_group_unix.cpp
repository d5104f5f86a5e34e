#include "engine/players/process_group.h"

#include <csignal>
#include <cstring>
#include <unistd.h>

namespace quadwell {

struct ProcessGroup::Native {
    QProcess watchdog;
    qint64 id = 0; ///< 0 once it is killed, since the number may then be given to another.
};

ProcessGroup::ProcessGroup(QProcess &leader)
    : m_leader(leader)
    , m_native(std::make_unique<Native>())
{
}

ProcessGroup::~ProcessGroup()
{
    kill();
    // Or QProcess would complain that they still run.
    m_leader.waitForFinished(kTimeToDie);
    m_native->watchdog.waitForFinished(kTimeToDie);
}

void ProcessGroup::start(const QString &program, const QStringList &arguments)
{
    m_leader.setChildProcessModifier([] { ::setsid(); });
    m_leader.start(program, arguments);
    m_native->id = m_leader.processId();
    if (m_native->id == 0)
        return;
    // No handler sees SIGKILL, but the system then closes the pipe that this shell waits on. In a
    // session of its own, the shell is spared by Ctrl+C and by the group's suspension.
    m_native->watchdog.setChildProcessModifier([] { ::setsid(); });
    m_native->watchdog.setStandardOutputFile(QProcess::nullDevice());
    m_native->watchdog.setStandardErrorFile(QProcess::nullDevice());
    m_native->watchdog.start("/bin/sh",
                             {"-c", QString("read -r _; kill -s KILL -- -%1").arg(m_native->id)});
}

void ProcessGroup::setSuspended(bool suspended) const
{
    if (m_native->id != 0)
        ::killpg(static_cast<pid_t>(m_native->id), suspended ? SIGSTOP : SIGCONT);
}

void ProcessGroup::kill()
{
    m_leader.kill(); // first, as it may not have made its group yet
    if (m_native->id != 0)
        ::killpg(static_cast<pid_t>(m_native->id), SIGKILL);
    m_native->id = 0;
    m_native->watchdog.kill();
}

QString ProcessGroup::fatalSignal() const
{
    if (m_leader.exitStatus() != QProcess::CrashExit)
        return {};
    const int signal = m_leader.exitCode();
    return QString("%1, %2").arg(signal).arg(QString::fromLocal8Bit(::strsignal(signal)));
}

} // namespace quadwell
