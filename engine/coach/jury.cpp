#include "engine/coach/jury.h"

#include "engine/coach/pace.h"
#include "engine/coach/sequel.h"
#include "engine/coach/short_hole.h"
#include "engine/solver/parallel.h"

#include <mutex>

namespace quadwell {
namespace {

/// With longer than this over a piece, the player saw the ghost and meant it.
constexpr Millis kLongestSlip = 1000;

} // namespace

Jury::Jury(Attempts attempts, std::span<const Intent> intents, Aim aim, const Skills &skills,
           const ReviewOptions &options)
    : m_attempts(attempts)
    , m_intents(intents)
    , m_options(options)
    , m_usualTime(usualTime(attempts))
    , m_cases(attempts.size())
{
    forEachCase([&](int index) {
        Case &made =
            m_cases[index].emplace(Case{{attempts[index].game, aim, skills, attempts[index].move}});
        if (intents[index] != Intent::None)
            return;
        made.fault = faultOf(made.decision, [&](const Reason &reason) {
            made.sequel = sequelOf(attempts, index, reason);
            return made.sequel.has_value();
        });
    });
}

bool Jury::convicts(int index)
{
    if (!suspects(index) || m_options.stop.stop_requested())
        return false;
    const Judgement &judgement = judgementOf(index);
    const Case &known = *m_cases[index];
    return judgement.mistake()
           && !isShortHoleExcused(known.decision, *known.sequel, judgement.loss);
}

bool Jury::isSlip(int index)
{
    return convicts(index) && judgementOf(index).nearMiss
           && m_attempts[index].duration() <= std::min(2 * m_usualTime, kLongestSlip);
}

void Jury::judgeTheRest(bool suspectsOnly)
{
    std::mutex reporting;
    int done = 0;
    forEachCase([&](int index) {
        if (suspectsOnly ? suspects(index) : m_intents[index] == Intent::None)
            judgementOf(index);
        const std::scoped_lock lock(reporting);
        if (m_options.progress)
            m_options.progress(++done, int(m_cases.size()));
    });
}

const Judgement &Jury::judgementOf(int index)
{
    Case &open = *m_cases[index];
    if (!open.judgement)
        open.judgement = judge(open.decision, open.fault);
    return *open.judgement;
}

void Jury::forEachCase(const std::function<void(int)> &work) const
{
    forEachIndex(std::ssize(m_cases), m_options.threads, m_options.stop,
                 [&](std::int64_t index) { work(int(index)); });
}

} // namespace quadwell
