#include "engine/storage/replay_library.h"

#include <QDir>

namespace quadwell {

ReplayLibrary::ReplayLibrary(QString folder)
    : m_folder(std::move(folder))
{
}

QString ReplayLibrary::find(const QUuid &id) const
{
    const QString path = pathOf(id);
    return QFile::exists(path) ? path : QString();
}

QString ReplayLibrary::save(const Replay &replay) const
{
    QDir().mkpath(m_folder);
    return writeReplay(pathOf(replay.id), replay);
}

QString ReplayLibrary::pathOf(const QUuid &id) const
{
    return m_folder + '/' + id.toString(QUuid::WithoutBraces) + kReplaySuffix;
}

} // namespace quadwell
