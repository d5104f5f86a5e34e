#pragma once

#include "engine/session/player_data.h"

#include <QCoreApplication>

namespace quadwell {

/// The text of the questions that come before games are deleted. Each is a bulleted list.
class DeletionStrings {
    Q_DECLARE_TR_FUNCTIONS(DeletionStrings)

public:
    /// What Storage::deleteGames() does to `games`.
    static QString describeGameDeletion(const QList<ScoreRow> &games);
    /// What Household::remove() deletes.
    static QString describePlayerRemoval(const PlayerData &data);
};

} // namespace quadwell
