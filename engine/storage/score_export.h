#pragma once

#include "engine/storage/score_book.h"

namespace quadwell {

enum class ExportScope : std::uint8_t {
    Leaderboards,
    AllGames, ///< Adds the unranked games after the leaderboards, and more fields.
};

/// Returns a JSON array with an object for each game.
QByteArray encodeScoresAsJson(const ScoreBook &book, ExportScope scope);
/// Returns CSV as a spreadsheet reads it: UTF-8 with a byte order mark, and names always as text.
QByteArray encodeScoresAsCsv(const ScoreBook &book, ExportScope scope);

/// Returns "won", "lost" or "undecided" for a match, and "finished" or "ended" for a solo game.
QString getResultKey(const ScoreRow &row);

} // namespace quadwell
