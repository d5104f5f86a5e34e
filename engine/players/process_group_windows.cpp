#include "engine/players/process_group.h"

#include <qt_windows.h>

#include <span>

// The only way to stop all threads of a process at once. No header declares them.
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);

namespace quadwell {

struct ProcessGroup::Native {
    struct Closer {
        void operator()(HANDLE handle) const { CloseHandle(handle); }
    };
    using Handle = std::unique_ptr<void, Closer>;

    void suspendAll()
    {
        struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST, with room
            DWORD assigned;
            DWORD listed;
            ULONG_PTR ids[256];
        } list{};
        QueryInformationJobObject(job.get(), JobObjectBasicProcessIdList, &list, sizeof list,
                                  nullptr);
        for (const ULONG_PTR id : std::span(list.ids, list.listed)) {
            Handle process(OpenProcess(PROCESS_SUSPEND_RESUME, FALSE, DWORD(id)));
            if (process && NtSuspendProcess(process.get()) >= 0)
                suspended.push_back(std::move(process));
        }
    }

    void resumeAll()
    {
        for (const Handle &process : std::exchange(suspended, {}))
            NtResumeProcess(process.get());
    }

    /// The system ends a job's processes when its handle closes, which it does however we end.
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    std::vector<Handle> suspended; ///< Suspensions add up, so none is made twice.
};

ProcessGroup::ProcessGroup(QProcess &leader)
    : m_leader(leader)
    , m_native(std::make_unique<Native>())
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_native->job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
}

ProcessGroup::~ProcessGroup()
{
    kill();
    m_leader.waitForFinished(kTimeToDie); // or QProcess would complain that it still runs
}

void ProcessGroup::start(const QString &program, const QStringList &arguments)
{
    // It must be in the job before it can start anything.
    const PROCESS_INFORMATION *started = nullptr;
    m_leader.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *call) {
        call->flags |= CREATE_SUSPENDED;
        started = call->processInformation;
    });
    m_leader.start(program, arguments);
    m_leader.setCreateProcessArgumentsModifier({});
    if (m_leader.processId() == 0)
        return;
    AssignProcessToJobObject(m_native->job.get(), started->hProcess);
    ResumeThread(started->hThread);
}

void ProcessGroup::setSuspended(bool suspended) const
{
    if (!suspended)
        m_native->resumeAll();
    else if (m_native->suspended.empty())
        m_native->suspendAll();
}

void ProcessGroup::kill()
{
    m_leader.kill();
    TerminateJobObject(m_native->job.get(), 1);
}

QString ProcessGroup::fatalSignal() const
{
    return {};
}

} // namespace quadwell
