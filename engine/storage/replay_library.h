#pragma once

#include "engine/storage/replay_file.h"

namespace quadwell {

/// The folder of ended games' replays, each named by its id.
class ReplayLibrary {
public:
    explicit ReplayLibrary(QString folder);

    const QString &folder() const { return m_folder; }
    /// Whether or not there is such a file.
    QString pathOf(const QUuid &id) const;
    /// The path of this game's replay; empty if there is none.
    QString find(const QUuid &id) const;
    /// Returns a translated error, empty on success.
    [[nodiscard]] QString save(const Replay &replay) const;

private:
    QString m_folder;
};

} // namespace quadwell
