#pragma once

#include "engine/coach/attempt.h"
#include "engine/coach/fault.h"
#include "engine/coach/review.h"

namespace quadwell {

/// What is known of each placement. Faults are quick to see; a judgement takes a search, and is
/// made only when it is asked for.
class Jury {
public:
    struct Case {
        Decision decision;
        Fault fault;
        std::optional<Sequel>
            sequel; ///< Only of a suspect: a fault that did harm and had no intent.
        std::optional<Judgement> judgement;
    };

    Jury(Attempts attempts, std::span<const Intent> intents, Aim aim, const Skills &skills,
         const ReviewOptions &options);

    const Case &operator[](int index) const { return *m_cases[index]; }
    bool suspects(int index) const { return m_cases[index] && m_cases[index]->sequel; }
    bool convicts(int index);
    /// A near miss made at the player's usual speed, by hands that are quick enough to err.
    bool isSlip(int index);
    /// Judges, on all threads, the suspects or every placement without an intent.
    void judgeTheRest(bool suspectsOnly);

private:
    const Judgement &judgementOf(int index);
    void forEachCase(const std::function<void(int)> &work) const;

    Attempts m_attempts;
    std::span<const Intent> m_intents;
    const ReviewOptions &m_options;
    Millis m_usualTime;
    std::vector<std::optional<Case>> m_cases; ///< Some are missing if the review was stopped.
};

} // namespace quadwell
