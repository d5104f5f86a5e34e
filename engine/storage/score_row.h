#pragma once

#include "engine/modes/match.h"

#include <QDateTime>
#include <QSet>
#include <QUuid>

namespace quadwell {

struct MatchStory;
struct Replay;

/// Names one table of the leaderboard by its untranslated keys.
struct TableId {
    QString mode;
    QString difficulty;
    QString rules; ///< The id of the rule set; empty for the standard one.

    static TableId of(const Setup &setup);
    /// Nothing unless it is the table of an OwnGame.
    std::optional<Ranking> ownRanking() const;
    bool operator==(const TableId &) const = default;
    bool operator<(const TableId &other) const;
};

/// One ended game.
struct ScoreRow {
    QUuid id;
    QString name; ///< Empty if the player has never given one.
    TableId table;
    QString difficultyName; ///< Of a custom difficulty.
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    Millis time = 0;
    int pieces = 0;
    int quads = 0;
    int tSpins = 0;
    std::optional<Occupant> computer; ///< The opponent, if it was one.
    QDateTime date;                   ///< UTC.
    bool ranked = true;               ///< Otherwise it only counts in the totals.
    bool chosenStart = false;
    bool resumed = false;
    bool won = false;       ///< The goal was reached, or the opponent beaten.
    bool undecided = false; ///< A match that was cut off.

    bool favorite = false;
    QString player;       ///< The id of its owner, who may have been removed. Empty in version 1.
    bool expired = false; ///< See Replay::expired.
    /// True for a match from a file before version 3: its counts cover only the last round, and
    /// its time includes the breaks between rounds.
    bool lastRoundOnly = false;

    /// `match` is where the replay ends.
    static ScoreRow of(const Replay &replay, const Match &match);
    /// Sets the counts and the time to the first seat's totals over all rounds.
    void setMatchTotals(const MatchStory &story);

    /// Whether the game had an opponent.
    bool isMatch() const;
    /// Returns std::nullopt if lastRoundOnly is set, since the rate is then unknown.
    std::optional<double> piecesPerSecond() const;

    /// Its entry in scores.ini.
    QString key() const { return toKey(id); }
    static QString toKey(const QUuid &id);
    /// Returns a null id unless `key` is spelled exactly as toKey() spells it.
    static QUuid parseKey(const QString &key);
    QString value() const;
    static std::optional<ScoreRow> parse(const QString &key, const QVariant &value);

    bool operator==(const ScoreRow &) const = default;
};

QSet<QUuid> collectIds(const QList<ScoreRow> &rows);

} // namespace quadwell
