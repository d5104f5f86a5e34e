#include "ui/screens/training/lesson_task.h"

namespace quadwell {

LessonTask::LessonTask(Preferences &preferences, std::size_t index)
    : Task(preferences)
    , m_index(index)
{
    while (m_position < lesson().positions.size() && lesson().solved(preferences, m_position))
        ++m_position;
    m_position %= lesson().positions.size();
}

QString LessonTask::place() const
{
    return tr("Position %1 of %2").arg(m_position + 1).arg(lesson().positions.size());
}

void LessonTask::judge(const Event::Locked &lock, const Game &game)
{
    const Verdict verdict = exercise().goal.judge(lock.clear, game.position());
    if (verdict == Verdict::Solved)
        lesson().markSolved(preferences(), m_position);
    Q_EMIT judged(verdict);
}

Task::Note LessonTask::feedback(Verdict verdict, const Game &game, bool hinted) const
{
    if (verdict == Verdict::Solved)
        return {tr("Well done!"), SideNote::Tone::Good};
    if (verdict == Verdict::Failed)
        return {tr("Not quite. Try again, or take a hint."), SideNote::Tone::Bad};
    if (!hinted)
        return {};
    const auto step = nextStep(game);
    const std::vector<FinesseKey> keys = step ? step->findKeys(game) : std::vector<FinesseKey>();
    return {keys.empty() ? getUndoFirstText() : keysText(keys)};
}

std::vector<Mark> LessonTask::marks(const Game &game, bool hinted) const
{
    const auto step = hinted ? nextStep(game) : std::nullopt;
    return step ? std::vector<Mark>{{step->lock.piece}} : std::vector<Mark>{};
}

int LessonTask::piecesShown(const Game &game) const
{
    const int dealt = game.tally().pieces + int(game.position().hold.has_value());
    return int(exercise().queue.size()) - dealt;
}

std::vector<FinesseKey> LessonTask::demonstration() const
{
    std::vector<FinesseKey> keys;
    for (const Exercise::Step &step : exercise().solve())
        keys.insert(keys.end(), step.keys.begin(), step.keys.end());
    return keys;
}

bool LessonTask::advance()
{
    if (m_position + 1 >= lesson().positions.size())
        return false;
    ++m_position;
    return true;
}

std::optional<Exercise::Step> LessonTask::nextStep(const Game &game) const
{
    const auto steps = exercise().solve();
    const int index = game.tally().pieces;
    if (index >= std::ssize(steps) || steps[index].before != game.board())
        return std::nullopt;
    return steps[index];
}

} // namespace quadwell
