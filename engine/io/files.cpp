#include "engine/io/files.h"

#include "engine/io/file_in_use.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

namespace quadwell {

Result<QByteArray> Files::read(const QString &path, qint64 limit)
{
    constexpr qint64 chunk = 1 << 14;
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly) && file.size() <= limit) {
        // A pipe or a device has no size, and may have no end.
        bytes = file.read(file.size());
        for (qsizetype before = -1; before < bytes.size() && bytes.size() <= limit;) {
            before = bytes.size();
            bytes += file.read(chunk);
        }
    }
    if (file.error() != QFile::NoError)
        return {.error = tr("The file cannot be read: %1").arg(file.errorString())};
    if (std::max<qint64>(file.size(), bytes.size()) > limit)
        return {.error = tr("The file is larger than %1 MiB.").arg(limit >> 20)};
    return {bytes};
}

QString Files::write(const QString &path, const QByteArray &bytes)
{
    const QFileInfo old(path);
    if (old.exists() && !old.isFile()) { // a pipe or a device is written to, not replaced
        QFile device(path);
        const bool written = device.open(QIODevice::WriteOnly)
                             && device.write(bytes) == bytes.size() && device.flush();
        return written ? QString() : saveError(path, device.errorString());
    }

    // QSettings takes a file of the same size and time for unchanged, and the kernel's clock for
    // files is coarse. So each version gets a time of its own.
    QDateTime time = QDateTime::currentDateTimeUtc();
    if (old.lastModified() == time)
        time = time.addMSecs(1);

    QString error;
    retryWhileInUse([&] {
        QSaveFile file(path);
        const bool written =
            file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
        if (written && !file.setFileTime(time, QFile::FileModificationTime))
            file.unsetError();
        error = written && file.commit() ? QString() : saveError(path, file.errorString());
        return error.isEmpty() || !written;
    });
    return error;
}

void Files::remove(const QString &path)
{
    retryWhileInUse([&] { return QFile::remove(path) || !QFile::exists(path); });
}

void Files::makeFolderOf(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
}

QString Files::asideName(const QString &path)
{
    for (int number = 1;; ++number) {
        if (QString name = path + ".damaged-" + QString::number(number); !QFile::exists(name))
            return name;
    }
}

std::unique_ptr<QLockFile> Files::lockAt(const QString &path)
{
    // The system refuses to break the lock of a live holder however old it is. The age only settles
    // files that do not say who holds them, which by default would block for 30 seconds.
    constexpr int staleAfter = 1000;
    makeFolderOf(path);
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(staleAfter);
    return lock;
}

QString Files::saveError(const QString &path, const QString &cause)
{
    return tr("Could not save %1: %2").arg(QDir::toNativeSeparators(path), cause);
}

QString Files::damageNotice(const QString &path, const QString &aside)
{
    return tr("%1 was damaged. What could be recovered is back, and the damaged file is kept as "
              "%2.")
        .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(aside));
}

} // namespace quadwell
