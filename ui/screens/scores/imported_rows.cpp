#include "ui/screens/scores/imported_rows.h"

#include "ui/text/direction.h"
#include "ui/text/words.h"

namespace quadwell {

QList<ScoreRow> ImportedRows::of(const ImportLibrary &library)
{
    QList<ScoreRow> rows;
    for (const ImportedGame &game : library.games()) {
        const int seat = library.seatIn(game).value_or(0);
        const auto &[name, tally] = game.sides[seat];
        const bool round = game.sides.size() > 1;
        const QString title =
            round ? tr("%1 vs %2 · Round %3")
                        .arg(name, game.sides[1 - seat].name, QString::number(game.round))
                  : dotted({name, Words::modeTitle(kImportedModeId)});
        rows << ScoreRow{.id = game.id,
                         .table = {QString::fromUtf8(kImportedModeId), round ? "round" : "solo"},
                         .difficultyName = title,
                         .score = tally.score,
                         .lines = tally.lines,
                         .time = game.time,
                         .pieces = tally.pieces,
                         .date = game.date,
                         .ranked = false,
                         .won = game.winner == seat};
    }
    return rows;
}

} // namespace quadwell
