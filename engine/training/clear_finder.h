#pragma once

#include "engine/io/job.h"
#include "engine/training/clear_question.h"
#include "engine/training/practice_history.h"

namespace quadwell {

/// Keeps the answer to "Is there a perfect clear?" in step with a practice game, and leads along
/// one solution. Asked once, it answers after each move until the clear is made or lost.
class ClearFinder : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Searching, Counting, Answered, Cancelled };
    using Way = ClearQuestion::Way;

    ClearFinder(PracticeHistory &history, GameModel &model);

    /// The one key: it asks, then chooses the first solution, then plays that piece by piece.
    void proceed();
    void setAlwaysOn(bool on);
    void cancel();
    /// Goes back to where the question was asked, clears the rows that are already full, deals the
    /// way's queue if it has one of its own, and leads along it.
    void follow(std::size_t way);

    bool alwaysOn() const { return m_alwaysOn; }
    State state() const { return m_state; }
    bool busy() const { return m_state == State::Searching || m_state == State::Counting; }
    /// Not while idle.
    const ClearQuestion &question() const { return m_question.value(); }
    const std::vector<Way> &ways() const { return m_ways; }
    /// Whether the pieces in play have a solution.
    bool solvable() const { return !m_ways.empty() && m_ways.front().queue.empty(); }
    const std::vector<Chance> &chances() const { return m_chances; }
    /// That of the likeliest height, from 0 to 1.
    double chance() const;
    /// What it was before the last move, undo or redo.
    std::optional<double> chanceBefore() const { return m_before; }

    std::optional<std::size_t> followed() const { return m_followed; }
    /// How many pieces of the followed way are in place.
    std::size_t placed() const { return m_history.cursor() - m_routeStart; }
    std::optional<Move> nextMove() const;
    bool cleared() const { return m_followed && !nextMove(); }

Q_SIGNALS:
    void changed();
    void progressed(int percent);

private:
    void refresh();
    bool onRoute() const;
    void reset(State state);
    void search();
    void count();

    PracticeHistory &m_history;
    Job m_job;
    State m_state = State::Idle;
    std::optional<ClearQuestion> m_question;
    std::vector<Way> m_ways;
    std::vector<Chance> m_chances;
    std::optional<double> m_before;
    std::optional<std::size_t> m_followed;
    std::size_t m_askedAt = 0; ///< These two are steps of the history.
    std::size_t m_routeStart = 0;
    int m_editsSeen = 0;
    bool m_alwaysOn = false;
    bool m_leads = false;    ///< Follow the first solution as soon as there is one.
    bool m_steering = false; ///< The history is being changed from here.
    bool m_moved = false;    ///< Along the route, since the question.
    bool m_spent = false;    ///< The route has been played to its end.
};

} // namespace quadwell
