#pragma once

#include "engine/formats/replay.h"
#include "engine/io/job.h"

namespace quadwell {

/// The mode id of an imported round. findMode() does not know it.
inline constexpr std::string_view kImportedModeId = "imported";

/// One round of a TETR.IO file, played again and checked against the totals in the file.
struct ImportedRound {
    struct Player {
        int seat = 0; ///< The same in every round of a match, which a player's place is not.
        int pieces = 0;
        int lines = 0;
        int attack = 0;
        Board board;
    };

    std::vector<Player> players; ///< In the file's order. Only counted, if the round is refused.
    /// Its id follows from the round, so it is the same however often that is imported.
    Result<Replay> replay;
};

using ImportedMatch = std::vector<ImportedRound>;

/// Whether the name ends as those of the files that can be imported do.
bool isImportable(const QString &path);
/// Fails only if the file as a whole cannot be read. If stopped, it has the rounds so far.
Result<ImportedMatch> importMatch(const QByteArray &bytes, const Job::Control &control = {});
/// The error does not name the file.
Result<ImportedMatch> importFile(const QString &path, const Job::Control &control = {});

/// Counted from 1; 0 unless the setup is that of a round of an imported match.
int importedRoundOf(const Setup &setup);
/// An imported round with that seat first, and so on the left.
Replay seenFrom(Replay replay, int seat);

} // namespace quadwell
