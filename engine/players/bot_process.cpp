#include "engine/players/bot_process.h"

#include <QTimer>

namespace quadwell {
namespace {

constexpr int kTimeToQuit = 500;
constexpr qsizetype kErrorBytesKept = 4096;

} // namespace

BotProcess::BotProcess(const BotCommand &command)
    : QObject(QCoreApplication::instance())
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this,
            [this] { Q_EMIT wrote(m_process.readAllStandardOutput()); });
    connect(&m_process, &QProcess::readyReadStandardError, this, &BotProcess::readErrors);
    connect(&m_process, &QProcess::finished, this, [this](int code) {
        kill(); // whatever it has started
        const QString signal = m_group.fatalSignal();
        // Windows reports a crash as a status that is known by its hexadecimal form.
        const QString status =
            code < 0 ? "0x" + QString::number(uint(code), 16) : QString::number(code);
        Q_EMIT ended(signal.isEmpty() ? tr("Its exit status was %1.").arg(status)
                                      : tr("It was ended by signal %1.").arg(signal));
    });
    // Queued, because a start can fail before anyone has connected to this object.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, command](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart)
                return;
            kill();
            Q_EMIT failedToStart(command.whyNotStarted(m_process.errorString()));
        },
        Qt::QueuedConnection);
    m_group.start(command.program, command.arguments);
}

BotProcess::~BotProcess()
{
    m_process.disconnect(this); // the group waits for it after the other members are gone
}

void BotProcess::dismiss()
{
    setSuspended(false);
    m_process.closeReadChannel(QProcess::StandardOutput);
    QTimer::singleShot(kTimeToQuit, this, [this] {
        kill();
        QTimer::singleShot(kTimeToQuit, this, &QObject::deleteLater);
    });
}

QString BotProcess::lastErrorLine() const
{
    return QString::fromLocal8Bit(m_errorTail).trimmed().section('\n', -1);
}

void BotProcess::readErrors()
{
    m_errorTail = (m_errorTail + m_process.readAllStandardError()).right(kErrorBytesKept);
}

} // namespace quadwell
