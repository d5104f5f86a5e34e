#pragma once

#include "engine/io/job.h"
#include "engine/io/result.h"
#include "engine/training/dealer.h"
#include "engine/training/drill.h"

#include <deque>

namespace quadwell {

/// Plays a Drill round after round: deals, judges each move in the background, and keeps the score.
class Trainer : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Dealing, Asking, Playing, Done, Failed };
    /// From the most to the least.
    enum class Help : std::uint8_t { NextMove, Colours, Silhouette, Picture, None };

    Trainer(Preferences &preferences, Drill drill, std::uint64_t seed);

    /// The next round. One that had a slip comes back after one other.
    void deal();
    /// This round from its first piece.
    void again();
    void switchTo(const Drill &drill);
    /// An index into choices().
    void answer(int choice);
    /// `after` is the game's position when the event has happened.
    void follow(const Event &event, const Position &after);
    /// Shows the next move.
    void hint();

    State state() const { return m_state; }
    const Drill &drill() const { return m_drill; }
    /// Why nothing could be dealt.
    const QString &error() const { return m_error; }
    bool judging() const { return !m_moves.empty(); }

    /// Null in a perfect-clear drill, and until the first round is dealt.
    const Opener *opener() const { return m_round.opener.get(); }
    /// The drill whose skill this round changes.
    Drill practised() const;
    const DrillAttempt &attempt() const { return m_attempt; }
    Help help() const;
    const std::vector<Quiz::Choice> &choices() const { return m_round.choices; }
    /// What the player chose, until the first move.
    std::optional<int> answered() const { return m_answered; }
    /// The last move's.
    const std::optional<Slip> &slip() const { return m_slip; }
    /// Whether the round has had no slip, and no hint beyond its help.
    bool clean() const { return m_slips == 0 && !m_tookHint; }
    /// Whether the round that is done made the drill learnt.
    bool justLearnt() const { return m_justLearnt; }

Q_SIGNALS:
    void changed();
    /// The game must go on from attempt().position(). changed() follows.
    void positionSet();

private:
    struct Round {
        std::shared_ptr<const Opener> opener;
        DrillAttempt start;
        std::vector<Quiz::Choice> choices;
    };

    struct PlayerMove {
        std::optional<Event::Locked> lock; ///< Otherwise a hold.
        Position after;
    };

    using Deal = std::function<Result<Round>(const std::stop_token &)>;

    Deal nextDeal();
    Deal openerDeal(std::uint64_t seed) const;
    Deal questionDeal(std::uint64_t seed);
    void begin(Round round);
    void judgeNext();
    void accept(const DrillAttempt &attempt, const std::optional<Slip> &slip);
    void finish();

    Preferences &m_preferences;
    DrillProgress m_progress{m_preferences};
    Drill m_drill;
    Random m_random;
    State m_state = State::Dealing;
    QString m_error;
    Round m_round;
    std::optional<Round> m_missed; ///< To come back.
    bool m_missedIsDue = false;
    DrillAttempt m_attempt;
    std::deque<PlayerMove> m_moves; ///< Made, and not yet judged.
    std::optional<Slip> m_slip;
    std::optional<int> m_answered;
    int m_skill = 0; ///< When the round began.
    int m_slips = 0;
    bool m_hinted = false; ///< For this piece.
    bool m_tookHint = false;
    bool m_justLearnt = false;
    Job m_job;
};

} // namespace quadwell
