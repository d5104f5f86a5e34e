#pragma once

#include "engine/players/bot_command.h"
#include "engine/players/process_group.h"

namespace quadwell {

/// An outside bot's program, from its start to its end. It belongs to the application, so that it
/// can outlive its user, who calls dismiss() and so never waits for it.
class BotProcess : public QObject {
    Q_OBJECT

public:
    explicit BotProcess(const BotCommand &command);
    ~BotProcess() override;

    void write(const QByteArray &bytes) { m_process.write(bytes); }
    void setSuspended(bool suspended) const { m_group.setSuspended(suspended); }
    void kill() { m_group.kill(); }
    /// Leaves the program a moment to quit, kills what is left of it, and deletes this object.
    void dismiss();

    qint64 id() const { return m_process.processId(); }
    /// Of its standard error; empty if it wrote none.
    QString lastErrorLine() const;

Q_SIGNALS:
    void wrote(const QByteArray &bytes);
    /// Never from the constructor. The causes are translated sentences.
    void failedToStart(const QString &cause);
    void ended(const QString &cause);

private:
    void readErrors();

    QProcess m_process;
    ProcessGroup m_group{m_process};
    QByteArray m_errorTail;
};

} // namespace quadwell
