#pragma once

#include "engine/storage/import_library.h"

#include <QCoreApplication>

namespace quadwell {

/// Imported rounds in the shape of the player's own games, to be listed among them. These rows
/// never go to the leaderboard.
class ImportedRows {
    Q_DECLARE_TR_FUNCTIONS(ImportedRows)

public:
    /// Each has the figures of the player's seat, or else of the first, and its title as its
    /// difficultyName.
    static QList<ScoreRow> of(const ImportLibrary &library);
    static bool has(const ScoreRow &row)
    {
        return row.table.mode == QString::fromUtf8(kImportedModeId);
    }
    /// Whether it was played against someone.
    static bool isRound(const ScoreRow &row) { return row.table.difficulty == "round"; }
};

} // namespace quadwell
