#pragma once

#include "engine/training/trainer.h"
#include "ui/screens/training/task.h"

namespace quadwell {

/// What the trainer says, and what it points at on the board.
class TrainerNotes {
    Q_DECLARE_TR_FUNCTIONS(TrainerNotes)

public:
    TrainerNotes(const Trainer &trainer, Preferences &preferences)
        : m_trainer(trainer)
        , m_preferences(preferences)
    {
    }

    /// What to do in this round, at this level of help.
    QString brief() const;
    /// The keys in it start from where the piece is in `game`.
    Task::Note feedback(const Game &game) const;
    std::vector<Outline> outlines() const;
    std::vector<Mark> marks() const;

private:
    Task::Note verdict() const;
    Task::Note answer(const Quiz::Choice &choice) const;
    QString nextMove(const Game &game) const;
    std::vector<FinesseKey> keysOf(const Move &move) const;
    static QString reason(const Slip &slip);

    const Trainer &m_trainer;
    Preferences &m_preferences;
};

} // namespace quadwell
