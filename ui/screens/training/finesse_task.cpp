#include "ui/screens/training/finesse_task.h"

#include "engine/training/finesse_counts.h"
#include "engine/training/milestones.h"

namespace quadwell {

FinesseTask::FinesseTask(Preferences &preferences, std::uint64_t seed)
    : Task(preferences)
    , m_random{seed}
{
    FinesseTask::advance();
}

QString FinesseTask::brief() const
{
    return tr("Drop the piece on the outline with as few keys as you can. Keeping a direction "
              "pressed to the wall counts as one.");
}

Setup FinesseTask::setup() const
{
    Position position = Position::fresh(Randomizer::Bag, 0);
    position.queue.prepend(std::array{m_target.type});
    Setup result = practiceSetup(position);
    result.rules.hold = false;
    result.rules.previews = 0;
    return result;
}

void FinesseTask::judge(const Event::Locked &lock, const Game & /*game*/)
{
    const bool placed = lock.piece.sameCells(m_target);
    if (placed && lock.finesseFaults == 0) {
        // Copying the keys just shown is not yet knowing them.
        if (m_miss == Miss::None)
            FinesseCounts(preferences()).addMisses(m_target, -1);
        preferences().update(milestones::kFinesseStreak, [streak = ++m_streak](int bestStreak) {
            return std::max(bestStreak, streak);
        });
        Q_EMIT judged(Verdict::Solved);
        return;
    }
    FinesseCounts(preferences()).addMisses(m_target, 1);
    m_miss = placed ? Miss::TooManyKeys : Miss::WrongPlace;
    m_streak = 0;
    Q_EMIT judged(Verdict::Failed);
}

Task::Note FinesseTask::feedback(Verdict /*verdict*/, const Game & /*game*/, bool hinted) const
{
    std::vector<FinesseKey> keys = shortestKeys(m_target);
    keys.push_back({Button::HardDrop});
    if (m_miss != Miss::None) {
        const QString fault =
            m_miss == Miss::TooManyKeys ? tr("Too many keys.") : tr("Wrong place.");
        return {fault + '\n' + keysText(keys), SideNote::Tone::Bad};
    }
    if (hinted)
        return {keysText(keys)};
    return {m_streak > 0 ? tr("Streak: %1").arg(m_streak) : QString(), SideNote::Tone::Good};
}

std::vector<Mark> FinesseTask::marks(const Game & /*game*/, bool /*hinted*/) const
{
    return {{m_target}};
}

bool FinesseTask::advance()
{
    m_target = FinesseCounts(preferences()).drawTarget(m_random, m_target);
    m_miss = Miss::None;
    return true;
}

} // namespace quadwell
