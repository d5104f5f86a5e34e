#pragma once

#include "ui/screens/training/task.h"

namespace quadwell {

/// Drills placements on an empty board. The more often one has been missed, the more it comes up.
class FinesseTask : public Task {
    Q_OBJECT

public:
    FinesseTask(Preferences &preferences, std::uint64_t seed);

    QString title() const override { return tr("Finesse"); }
    QString brief() const override;
    Setup setup() const override;
    void judge(const Event::Locked &lock, const Game &game) override;
    Note feedback(Verdict verdict, const Game &game, bool hinted) const override;
    std::vector<Mark> marks(const Game &game, bool hinted) const override;
    bool advance() override;
    bool isDrill() const override { return true; }

private:
    enum class Miss : std::uint8_t { None, WrongPlace, TooManyKeys };

    Random m_random;
    Piece m_target;
    Miss m_miss = Miss::None;
    int m_streak = 0;
};

} // namespace quadwell
