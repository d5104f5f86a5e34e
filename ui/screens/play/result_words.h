#pragma once

#include "engine/modes/match_story.h"
#include "ui/screens/play/seat_names.h"

namespace quadwell {

/// What is said of a session's result.
class ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)

public:
    /// Titles and values.
    using Figures = QList<std::pair<QString, QString>>;

    /// One figure of both seats.
    struct Comparison {
        QString title;
        std::array<QString, 2> values;
    };

    /// The session must have a result.
    ResultWords(Services &services, const GameSession &session);

    QString headline() const;
    QString gameTitle() const;
    /// Empty after a match of one round.
    QString mainFigure() const;
    /// No earlier game of its player's ranks above it.
    bool personalBest() const;
    /// It beats an earlier game of its player's, or all of the other players' scores. The only
    /// score on a leaderboard has beaten nothing, and is no record.
    bool record() const;
    /// The margin of a best, or else the rank. Empty if the game is in no table.
    QString standing() const;
    /// The matches that two people have won against each other. Empty for other games.
    QString tally() const;
    /// The few that matter in the mode. Neither these nor the next hold a zero.
    Figures mainFigures() const;
    Figures otherFigures() const;
    /// Over all rounds. Without `all`, only the three by which players compare themselves.
    static QList<Comparison> comparisons(const MatchStory &story, bool all);
    /// The rating after a match on the ladder, and its change. Empty for other games.
    QString rating() const;
    /// For a screen reader.
    QString spoken() const;

private:
    Figures allFigures() const;
    QStringList mainTitles() const;

    const GameSession &m_session;
    const Match &m_match;
    SeatNames m_names;
    int m_rank;
    std::optional<ScoreRow> m_otherBest; ///< The player's, without this game.
    int m_otherRank = 0;
    bool m_hasOtherScores = false;
};

} // namespace quadwell
