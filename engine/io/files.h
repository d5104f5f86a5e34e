#pragma once

#include "engine/io/result.h"

#include <QCoreApplication>
#include <QLockFile>

#include <memory>

namespace quadwell {

/// Careful reading and writing. Errors are translated sentences; an empty one means success.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// Refuses a file of more than `limit` bytes without reading it. The error does not name it.
    static Result<QByteArray> read(const QString &path, qint64 limit);
    /// Replaces the file whole or not at all, and waits for the disk.
    [[nodiscard]] static QString write(const QString &path, const QByteArray &bytes);
    static void remove(const QString &path);
    static void makeFolderOf(const QString &path);
    /// An unused name beside a damaged file, to keep it under.
    static QString asideName(const QString &path);
    /// A lock between running copies that a dead one cannot keep. It is not taken yet.
    static std::unique_ptr<QLockFile> lockAt(const QString &path);

    static QString saveError(const QString &path, const QString &cause);
    static QString damageNotice(const QString &path, const QString &aside);
};

} // namespace quadwell
