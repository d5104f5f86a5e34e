#include "engine/storage/score_book.h"

#include "engine/io/ini_file.h"
#include "engine/storage/daily_record.h"

#include <ranges>

namespace quadwell {
namespace {

constexpr int kScoresVersion = 3;
/// Up to this many are quicker to insert one by one than to sort in.
constexpr qsizetype kFewRows = 16;

const Mode *modeOf(const TableId &table)
{
    return findMode(table.mode.toStdString());
}

bool isListed(const TableId &table)
{
    return modeOf(table) != nullptr || table.ownRanking() || dailyOf(table);
}

/// A mode that only a later version knows stays in the file and in the totals.
TableId homeOf(const ScoreRow &row)
{
    return row.ranked && isListed(row.table) ? row.table : TableId();
}

auto betterIn(const TableId &table)
{
    const Mode *mode = modeOf(table);
    const std::optional<Daily> daily = dailyOf(table);
    const Ranking ranking = mode != nullptr ? mode->ranking
                            : daily         ? daily->ranking()
                                            : table.ownRanking().value_or(Ranking::Score);
    return [ranking](const ScoreRow &a, const ScoreRow &b) {
        const std::int64_t lead = ranking == Ranking::Time      ? b.time - a.time
                                  : ranking == Ranking::Lasting ? a.time - b.time
                                                                : a.score - b.score;
        if (lead != 0)
            return lead > 0;
        return a.date != b.date ? a.date < b.date : a.id < b.id;
    };
}

auto placeOf(const TableSummary &table)
{
    const auto &levels = builtInDifficulties();
    const auto level =
        std::ranges::find(levels, table.id.difficulty.toStdString(), &Difficulty::key);
    const std::optional<Daily> daily = dailyOf(table.id);
    const qint64 dailyOrder =
        daily ? -dateOf(*daily).toJulianDay() : std::numeric_limits<qint64>::min();
    return std::tuple(dailyOrder, table.id.ownRanking().has_value(), modeOf(table.id),
                      table.id.rules, level, table.difficultyName, table.lastPlayed,
                      table.id.difficulty);
}

bool isTombstone(const QString &key, const QVariant &value)
{
    return value.toString() == ScoreBook::kTombstone && !ScoreRow::parseKey(key).isNull();
}

} // namespace

IniFile ScoreBook::fileAt(const QString &path)
{
    const auto valid = [](const QString &key, const QVariant &value) {
        return ScoreRow::parse(key, value) || isTombstone(key, value);
    };
    return {path, {.version = kScoresVersion, .validRecord = valid}};
}

ScoreBook ScoreBook::fromEntries(const QVariantMap &entries)
{
    ScoreBook book;
    QList<ScoreRow> rows;
    rows.reserve(entries.size());
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (auto row = ScoreRow::parse(entry.key(), entry.value()))
            rows.append(std::move(*row));
        else if (isTombstone(entry.key(), entry.value()))
            book.m_deletedIds.insert(ScoreRow::parseKey(entry.key()));
    }
    book.put(rows);
    return book;
}

std::optional<ScoreRow> ScoreBook::best(const TableId &id) const
{
    const QList<ScoreRow> rows = table(id);
    return rows.isEmpty() ? std::nullopt : std::optional(rows.front());
}

std::optional<ScoreRow> ScoreBook::bestOf(const QString &player, const TableId &id) const
{
    const QList<ScoreRow> rows = table(id);
    const auto found = std::ranges::find(rows, player, &ScoreRow::player);
    return found == rows.end() ? std::nullopt : std::optional(*found);
}

QList<ScoreRow> ScoreBook::rowsOf(const QString &player) const
{
    QList<ScoreRow> found;
    for (const QList<ScoreRow> &rows : m_tables)
        std::ranges::copy_if(rows, std::back_inserter(found),
                             [&](const ScoreRow &row) { return row.player == player; });
    return found;
}

QList<TableSummary> ScoreBook::tables() const
{
    QList<TableSummary> summaries;
    for (auto rows = m_tables.begin(); rows != m_tables.end(); ++rows) {
        if (rows.key() == TableId())
            continue;
        const auto latest = std::ranges::max_element(*rows, std::less(), &ScoreRow::date);
        summaries.append({rows.key(), latest->difficultyName, latest->date, int(rows->size())});
    }
    // There is a table for each daily challenge, so each sort key is computed only once.
    std::map<decltype(placeOf({})), TableSummary> sorted;
    for (const TableSummary &summary : std::as_const(summaries))
        sorted.emplace(placeOf(summary), summary);
    std::ranges::copy(std::views::values(sorted), summaries.begin());
    return summaries;
}

QList<ScoreRow> ScoreBook::rows() const
{
    QList<ScoreRow> all;
    for (const QList<ScoreRow> &table : m_tables)
        all.append(table);
    return all;
}

QList<ScoreRow> ScoreBook::findAll(const QSet<QUuid> &ids) const
{
    QList<ScoreRow> found;
    for (const QList<ScoreRow> &rows : m_tables)
        std::ranges::copy_if(rows, std::back_inserter(found),
                             [&](const ScoreRow &row) { return ids.contains(row.id); });
    return found;
}

QList<ScoreRow> ScoreBook::unrankedRows() const
{
    QList<ScoreRow> rows = table({});
    std::ranges::sort(rows, {}, [](const ScoreRow &row) { return std::tie(row.date, row.id); });
    return rows;
}

std::optional<ScoreRow> ScoreBook::find(const QUuid &id) const
{
    for (const QList<ScoreRow> &rows : m_tables) {
        if (const auto row = std::ranges::find(rows, id, &ScoreRow::id); row != rows.end())
            return *row;
    }
    return std::nullopt;
}

int ScoreBook::rankOf(const QUuid &id) const
{
    const std::optional<ScoreRow> row = find(id);
    if (!row || homeOf(*row) == TableId())
        return 0;
    const QList<ScoreRow> rows = table(row->table);
    return int(std::lower_bound(rows.begin(), rows.end(), *row, betterIn(row->table))
               - rows.begin())
           + 1;
}

Totals ScoreBook::totals(const QString &player) const
{
    Totals totals;
    for (const QList<ScoreRow> &rows : m_tables) {
        for (const ScoreRow &row : rows) {
            if (!player.isEmpty() && row.player != player)
                continue;
            ++totals.games;
            totals.time += row.time;
            totals.lines += row.lines;
            totals.pieces += row.pieces;
            totals.quads += row.quads;
            totals.tSpins += row.tSpins;
            if (row.computer) {
                Totals::Duels &duels = totals.versus[*row.computer];
                ++(row.won ? duels.wins : duels.losses);
            }
        }
    }
    return totals;
}

void ScoreBook::put(const QList<ScoreRow> &rows)
{
    QSet<QUuid> ids;
    QMap<TableId, QList<ScoreRow>> arrivals;
    for (const ScoreRow &row : rows) {
        if (m_deletedIds.contains(row.id))
            continue;
        ids.insert(row.id);
        arrivals[homeOf(row)].append(row);
    }
    eraseRows(ids);
    for (auto added = arrivals.begin(); added != arrivals.end(); ++added) {
        const auto better = betterIn(added.key());
        QList<ScoreRow> &table = m_tables[added.key()];
        if (added->size() > kFewRows) {
            table.append(*added);
            std::sort(table.begin(), table.end(), better);
            continue;
        }
        for (const ScoreRow &row : *added)
            table.insert(std::lower_bound(table.cbegin(), table.cend(), row, better), row);
    }
}

void ScoreBook::addMissing(QList<ScoreRow> rows)
{
    const QSet<QUuid> existingIds = collectIds(findAll(collectIds(rows)));
    rows.removeIf([&](const ScoreRow &row) { return existingIds.contains(row.id); });
    put(rows);
}

void ScoreBook::remove(const QSet<QUuid> &ids)
{
    eraseRows(ids);
    m_deletedIds += ids;
}

void ScoreBook::eraseRows(const QSet<QUuid> &ids)
{
    for (auto table = m_tables.begin(); table != m_tables.end();) {
        table->removeIf([&](const ScoreRow &row) { return ids.contains(row.id); });
        table = table->isEmpty() ? m_tables.erase(table) : std::next(table);
    }
}

} // namespace quadwell
