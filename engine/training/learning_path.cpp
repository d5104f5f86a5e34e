#include "engine/training/learning_path.h"

#include "engine/training/lessons.h"
#include "engine/training/milestones.h"

namespace quadwell {

LearningPath LearningPath::of(Preferences &preferences)
{
    using Kind = PathStep::Kind;
    const auto lesson = [&](const QString &id) {
        const auto found = std::ranges::find(lessons(), id, &Lesson::id);
        return PathStep{Kind::Lesson, id, found->solvedCount(preferences),
                        int(found->positions.size()), std::size_t(found - lessons().begin())};
    };
    const auto drill = [&](const Drill &which) {
        return PathStep{Kind::Drill,
                        "drill-" + which.id(),
                        DrillProgress(preferences).skill(which),
                        DrillProgress::kLearnt,
                        0,
                        which};
    };
    // Whoever has done a lesson can move a piece.
    const bool moves = preferences.get(milestones::kTutorial)
                       || std::ranges::any_of(lessons(), [&](const Lesson &each) {
                              return preferences.get(each.done());
                          });
    const int streak = std::min(preferences.get(milestones::kFinesseStreak), kFinesseGoal);
    const bool opened = !preferences.get(milestones::kVersusOpener).isEmpty();

    LearningPath path;
    path.stages[0] = {{Kind::Tutorial, "tutorial", int(moves)},
                      lesson("flat"),
                      lesson("hold"),
                      lesson("quad"),
                      {Kind::Finesse, "finesse", streak, kFinesseGoal}};
    path.stages[1] = {lesson("tuck"),
                      lesson("wall-kick"),
                      lesson("floor-kick"),
                      lesson("dig"),
                      {Kind::Puzzle, "puzzles", int(preferences.get(milestones::kPuzzle))}};
    path.stages[2] = {lesson("t-spin-single"), lesson("t-spin-double"), lesson("t-spin-triple"),
                      lesson("combo"), lesson("perfect-clear")};
    path.stages[3] = {drill(Drill::ofOpener("tki")),
                      drill(Drill::perfectClear(3)),
                      drill(Drill::ofOpener("perfect-clear")),
                      drill(Drill::whichOpener()),
                      {Kind::VersusOpener, "versus", int(opened)}};
    return path;
}

std::vector<PathStep> LearningPath::steps() const
{
    std::vector<PathStep> all;
    for (const std::vector<PathStep> &stage : stages)
        all.insert(all.end(), stage.begin(), stage.end());
    return all;
}

std::optional<PathStep> LearningPath::next() const
{
    const std::vector<PathStep> all = steps();
    const auto open = std::ranges::find(all, false, &PathStep::done);
    return open == all.end() ? std::nullopt : std::optional(*open);
}

} // namespace quadwell
