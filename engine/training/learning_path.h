#pragma once

#include "engine/training/drill.h"

#include <array>
#include <vector>

namespace quadwell {

/// One thing to learn, and how far the current player has come with it.
struct PathStep {
    enum class Kind : std::uint8_t { Tutorial, Lesson, Finesse, Puzzle, Drill, VersusOpener };

    Kind kind = Kind::Tutorial;
    QString id;
    int reached = 0;
    int goal = 1;
    std::size_t lesson = 0; ///< In lessons().
    Drill drill;

    bool done() const { return reached >= goal; }
};

/// From moving a piece to an opener in Versus. No step is locked.
struct LearningPath {
    static constexpr int kFinesseGoal = 10;

    /// First steps, tight spots, attack, and openers.
    std::array<std::vector<PathStep>, 4> stages;

    static LearningPath of(Preferences &preferences);

    std::vector<PathStep> steps() const;
    /// The first that is not done.
    std::optional<PathStep> next() const;
};

} // namespace quadwell
