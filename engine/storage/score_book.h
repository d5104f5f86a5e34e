#pragma once

#include "engine/formats/valid_values.h"
#include "engine/storage/score_row.h"

#include <QMap>
#include <QSet>
#include <QVariantMap>

#include <map>

namespace quadwell {

class IniFile;

/// Of every ended game, ranked or not, cleared tables included.
struct Totals {
    struct Duels {
        int wins = 0;
        int losses = 0;
    };

    std::int64_t games = 0;
    Millis time = 0;
    std::int64_t lines = 0;
    std::int64_t pieces = 0;
    std::int64_t quads = 0;
    std::int64_t tSpins = 0;
    std::map<Occupant, Duels> versus; ///< Against each computer opponent that has been met.
};

struct TableSummary {
    TableId id;
    QString difficultyName; ///< Of a custom difficulty, as its latest game knew it.
    QDateTime lastPlayed;
    int rows = 0;
};

/// Every ended game, sorted into tables. A value that is cheap to copy.
class ScoreBook {
public:
    /// The value that replaces a deleted game's entry. Its key stays, so that a missing key always
    /// means damage, and neither the good copy nor another process can restore the game.
    static constexpr QLatin1String kTombstone{"deleted"};

    /// scores.ini at this path.
    static IniFile fileAt(const QString &path);
    static ScoreBook fromEntries(const QVariantMap &entries);

    /// Best first, as its mode or day ranks. Of two equal games the earlier ranks higher.
    QList<ScoreRow> table(const TableId &id) const { return m_tables.value(id); }
    std::optional<ScoreRow> best(const TableId &id) const;
    std::optional<ScoreRow> bestOf(const QString &player, const TableId &id) const;
    QList<ScoreRow> rowsOf(const QString &player) const;
    /// Those that have rows, in the order of the modes and then of the difficulties.
    /// Custom games follow, and then the daily challenges, the newest first.
    QList<TableSummary> tables() const;
    /// Every game, ranked or not, in no useful order.
    QList<ScoreRow> rows() const;
    /// The games among `ids`, in no useful order.
    QList<ScoreRow> findAll(const QSet<QUuid> &ids) const;
    /// The games that are in none of tables(), the oldest first.
    QList<ScoreRow> unrankedRows() const;
    bool empty() const { return m_tables.isEmpty(); }
    std::optional<ScoreRow> find(const QUuid &id) const;
    /// From 1; 0 if the game is in no table.
    int rankOf(const QUuid &id) const;
    /// Of one player, or of the whole household.
    Totals totals(const QString &player = {}) const;

    /// Adds games, or replaces those with the same ids. Ignores games that were removed.
    void put(const QList<ScoreRow> &rows);
    /// Adds only the games whose ids are new.
    void addMissing(QList<ScoreRow> rows);
    void remove(const QSet<QUuid> &ids);

private:
    void eraseRows(const QSet<QUuid> &ids);

    QMap<TableId, QList<ScoreRow>> m_tables; ///< Unranked games are under the empty id.
    QSet<QUuid> m_deletedIds;
};

} // namespace quadwell
