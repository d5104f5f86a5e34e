#include "engine/storage/user_file.h"

#include "engine/io/file_in_use.h"

#include <QCoreApplication>
#include <QDir>

namespace quadwell {

QString deleteUserFile(const QString &path)
{
    QFile file(path);
    bool deleted = false;
    retryWhileInUse([&] { return deleted = file.remove() || !file.exists(); });
    return deleted ? QString()
                   : QCoreApplication::translate("UserFile", "Could not delete %1: %2")
                         .arg(QDir::toNativeSeparators(path), file.errorString());
}

} // namespace quadwell
