#pragma once

#include "engine/training/lessons.h"
#include "ui/screens/training/task.h"

namespace quadwell {

class LessonTask : public Task {
    Q_OBJECT

public:
    /// Begins at the first position that is not yet solved.
    LessonTask(Preferences &preferences, std::size_t index);

    QString title() const override { return lesson().title(); }
    QString place() const override;
    QString brief() const override { return lesson().text(m_position); }
    Setup setup() const override { return exercise().setup(); }
    void judge(const Event::Locked &lock, const Game &game) override;
    Note feedback(Verdict verdict, const Game &game, bool hinted) const override;
    std::vector<Mark> marks(const Game &game, bool hinted) const override;
    int piecesShown(const Game &game) const override;
    std::vector<FinesseKey> demonstration() const override;
    bool advance() override;

private:
    const Lesson &lesson() const { return lessons()[m_index]; }
    const Exercise &exercise() const { return lesson().positions[m_position].exercise; }
    /// The solution's step from this board; none if the player has left its path.
    std::optional<Exercise::Step> nextStep(const Game &game) const;

    std::size_t m_index;
    std::size_t m_position = 0;
};

} // namespace quadwell
