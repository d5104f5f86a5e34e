#include "ui/screens/scores/score_columns.h"

#include "engine/formats/game_file.h"
#include "engine/storage/daily_record.h"
#include "ui/screens/scores/imported_rows.h"
#include "ui/screens/scores/parts.h"
#include "ui/screens/scores/period.h"
#include "ui/screens/scores/podium.h"
#include "ui/screens/scores/table_picker.h"
#include "ui/text/daily_words.h"
#include "ui/text/direction.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/block_art.h"

#include <QLocale>

#include <set>

namespace quadwell {
namespace {

using Cell = GameTable::Cell;
using Column = GameTable::Column;
using Ink = Cell::Ink;

QString marksOf(const ScoreRow &game)
{
    return QString(game.chosenStart ? " *" : "") + (game.resumed ? " †" : "");
}

/// The result stands out, and never goes; the other figures go in the order of `dropped`.
template <class Number, class Format>
Column figure(Figure what, const Selection &games, Number ScoreRow::*field, int dropped,
              Format format)
{
    return {.title = Words::figureTitle(what),
            .cell = [=](const ScoreRow &game, int) -> Cell {
                return {format(game.*field), dropped == 0 ? Ink::Text : Ink::Muted};
            },
            .widest = {format(games.most(field))},
            .dropped = dropped,
            .bold = dropped == 0};
}

QString roughTime(Millis time)
{
    return formatTime(time);
}

QString exactTime(Millis time)
{
    return formatTime(time, 3);
}

Column pace(int dropped)
{
    return {.title = Words::figureTitle(Figure::Pace),
            .cell = [](const ScoreRow &game, int) -> Cell {
                const std::optional<double> pps = game.piecesPerSecond();
                return {pps ? formatDecimal(*pps, 2) : QString("–"), Ink::Muted};
            },
            .widest = {formatDecimal(10, 2)},
            .dropped = dropped};
}

/// A row does not hold its game's rules, so only a game that is still on the shelf shows grades.
std::optional<Rules> gradedRules(const GameShelf &shelf, const Selection &games)
{
    for (const OwnGame &game : shelf.games()) {
        if (game.rules.topGrade > 0 && games.size() > 0
            && games[0].table == TableId::of(GameFile::setupOf(game)))
            return game.rules;
    }
    return std::nullopt;
}

Column grade(const Rules &rules)
{
    return {.title = Words::figureTitle(Figure::Grade),
            .cell = [rules](const ScoreRow &game, int) -> Cell {
                return {formatFigure(Figure::Grade, gradeOf(game.score, rules), 0)};
            },
            .widest = {formatFigure(Figure::Grade, kTopGrade - 1, 0)},
            .dropped = 5};
}

/// A piece for each mode, the same for all its lengths.
int pieceNumberOf(const ScoreRow &game)
{
    const Mode *mode = findMode(game.table.mode.toStdString());
    int number = 0;
    for (const Mode &other : allModes()) {
        if (mode != nullptr && other.id == mode->family())
            break;
        number += int(other.variantOf.empty());
    }
    return number;
}

} // namespace

QList<Column> ScoreColumns::ranked(const Screen &screen, const Selection &games, Ranking ranking)
{
    QList<QPixmap> icons;
    for (std::size_t tile = 0; tile <= indexOf(Tile::Garbage); ++tile)
        icons << tileIcon(screen.services().look, Tile(tile), screen.kit().px(16),
                          screen.devicePixelRatioF());
    QSet<QString> names;
    for (int place = 0; place < games.size(); ++place)
        names.insert(games[place].name);
    QStringList widestNames;
    for (const QString &name : names)
        widestNames << Words::playerTitle(name) + " * †";

    const PlayerTiles tiles(screen.services().household().players());
    QList<Column> columns{
        {.title = "#",
         .cell = [](const ScoreRow &, int place) -> Cell {
             return {
                 .text = formatNumber(place + 1), .ink = Ink::Muted, .medal = Podium::medal(place)};
         },
         .widest = {formatNumber(games.size())}},
        {.title = tr("Name"),
         .cell = [icons, tiles](const ScoreRow &game, int) -> Cell {
             return {.text = Words::playerTitle(game.name),
                     .marks = marksOf(game),
                     .icon = icons[qsizetype(tiles.of(game))]};
         },
         .widest = widestNames,
         .lead = true},
    };
    if (ranking == Ranking::Time || ranking == Ranking::Lasting) {
        columns << figure(Figure::Time, games, &ScoreRow::time, 0, exactTime)
                << figure(Figure::Pieces, games, &ScoreRow::pieces, 3, formatNumber) << pace(2);
    } else {
        columns << figure(Figure::Score, games, &ScoreRow::score, 0, formatNumber)
                << figure(Figure::Lines, games, &ScoreRow::lines, 2, formatNumber)
                << figure(Figure::Level, games, &ScoreRow::level, 4, formatNumber)
                << figure(Figure::Time, games, &ScoreRow::time, 3, roughTime);
    }
    if (const std::optional<Rules> rules = gradedRules(screen.services().shelf, games))
        columns.insert(3, grade(*rules));
    columns.append({.title = tr("Date"),
                    .cell = [today = screen.services().today()](const ScoreRow &game, int) -> Cell {
                        return {dayTitle(game.date.toLocalTime().date(), today), Ink::Muted};
                    },
                    .widest = widestDayTitles(),
                    .dropped = 1});
    return columns;
}

QList<Column> ScoreColumns::history(const Screen &screen, const Selection &games,
                                    const ReplayDesk &desk)
{
    QList<QPixmap> icons;
    for (int number = 0; number <= std::ssize(allModes()); ++number)
        icons << pieceIcon(screen.services().look, number, screen.kit().px(32),
                           screen.devicePixelRatioF());
    const auto when = [](const QString &day, QTime time) -> QString {
        return dotted({day, formatTimeOfDay(time)});
    };
    QStringList widest;
    for (const QString &day : widestDayTitles())
        widest << when(day, {22, 22});
    std::set<std::pair<TableId, std::optional<Occupant>>> kinds;
    for (int place = 0; place < games.size(); ++place) {
        if (const ScoreRow &game = games[place];
            ImportedRows::has(game) || kinds.emplace(game.table, game.computer).second)
            widest << title(game);
    }

    const QString favorite = "★ " + tr("Favorite", "noun");
    const QString missing = tr("Missing");
    return {
        {.title = tr("Game"),
         .cell = [icons, when, today = screen.services().today()](const ScoreRow &game,
                                                                  int) -> Cell {
             const QDateTime date = game.date.toLocalTime();
             return {.text = title(game),
                     .note = when(dayTitle(date.date(), today), date.time()),
                     .icon = icons[pieceNumberOf(game)]};
         },
         .widest = widest,
         .lead = true},
        {.title = tr("Result"),
         .cell = [](const ScoreRow &game, int) { return result(game); },
         .widest = {formatNumber(games.most(&ScoreRow::score)),
                    exactTime(games.most(&ScoreRow::time)), tr("Won"), tr("Lost"),
                    tr("Unfinished")},
         .bold = true},
        figure(Figure::Lines, games, &ScoreRow::lines, 2, formatNumber),
        pace(3),
        {.title = tr("Replay", "noun"),
         .cell = [&desk, favorite, missing](const ScoreRow &game, int) -> Cell {
             if (ImportedRows::has(game))
                 return {Words::modeTitle(kImportedModeId)};
             if (game.favorite)
                 return {favorite, Ink::Good};
             return desk.gone(game.id) ? Cell{missing, Ink::Muted} : Cell{tr("Yes")};
         },
         .widest = {favorite, missing, tr("Yes"), Words::modeTitle(kImportedModeId)},
         .dropped = 1},
    };
}

Cell ScoreColumns::result(const ScoreRow &game)
{
    if (game.undecided)
        return {tr("Unfinished"), Ink::Muted};
    if (game.isMatch() || ImportedRows::isRound(game))
        return game.won ? Cell{tr("Won"), Ink::Good} : Cell{tr("Lost"), Ink::Muted};
    if (rankingOf(game.table) == Ranking::Lasting)
        return {exactTime(game.time)};
    if (ImportedRows::has(game) ? !game.won : rankingOf(game.table) != Ranking::Time)
        return {formatNumber(game.score)};
    return game.won ? Cell{exactTime(game.time)} : Cell{tr("Unfinished"), Ink::Muted};
}

QString ScoreColumns::title(const ScoreRow &game)
{
    if (ImportedRows::has(game))
        return game.difficultyName;
    if (const std::optional<Daily> daily = dailyOf(game.table))
        return tr("Daily: %1").arg(DailyWords::title(*daily));
    if (game.computer)
        return Words::modeTitle(game.table.mode.toStdString()) + " · "
               + Words::botTitle(*game.computer);
    return tableTitle(game.table, game.difficultyName);
}

} // namespace quadwell
