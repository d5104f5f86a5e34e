#pragma once

#include "engine/io/ini_file.h"
#include "engine/io/worker.h"

#include <QTimer>

namespace quadwell {

/// Takes changes to an IniFile at once and saves them in the background, trying again until it can.
class IniWriter : public QObject {
    Q_OBJECT

public:
    /// Runs in the background on entries that are new to this writer. What it returns then runs on
    /// the writer's own thread.
    using Reader = std::function<std::function<void()>(const QVariantMap &entries)>;

    explicit IniWriter(IniFile file, Reader reader = {});

    /// Waits for the disk. A repair, if one is needed, follows in the background.
    QVariantMap readNow();
    /// Hands the entries to the reader, unless it has seen them already.
    void load();
    /// Overwrites the key, or removes it if `value` is std::nullopt.
    void set(const QString &key, const IniFile::Value &value);
    /// Applies `change` once, under the file's lock, to the value that the file then has. Use it
    /// for any value that depends on the previous one, which another process may have changed.
    void edit(const QString &key, IniFile::Edit change);
    bool unsaved(const QString &key) const
    {
        return m_waiting.contains(key) || m_saving.contains(key);
    }
    void flush();
    Worker &worker() { return m_worker; }

Q_SIGNALS:
    void saved();
    void notice(const QString &message);
    /// The save that this notice was about has succeeded.
    void noticeWithdrawn(const QString &message);

private:
    struct Report {
        std::function<void()> fromReader;
        QString notice;
        QString error;
        bool wantsSave = false;
        bool changesApplied = false;
    };

    std::function<void()> digest(const IniFile::Contents &contents, std::size_t stampNow);
    void save();
    void afterSave(const Report &report);

    const IniFile m_file;
    const Reader m_reader;
    std::optional<std::size_t> m_stampSeen; ///< Only the worker uses it.
    IniFile::Changes m_waiting;
    IniFile::Changes m_saving;
    bool m_busy = false;
    int m_failures = 0; ///< In a row.
    QString m_toldError;
    QTimer m_timer; ///< Active while a save is due.
    Worker m_worker;
};

} // namespace quadwell
