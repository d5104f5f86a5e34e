#pragma once

#include "engine/training/habit_survey.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// The faults that cost the player most in their latest games, with examples and drills.
class HabitsPage : public Screen {
    Q_OBJECT

public:
    HabitsPage(Services &services, Navigator &navigator);

    /// Nothing until the games are reviewed.
    const std::optional<HabitSurvey> &survey() const { return m_survey; }

Q_SIGNALS:
    void progressed(int percent);

protected:
    void build() override;
    void entered() override { refresh(); }
    void left() override;

private:
    void refresh();
    void fill(QVBoxLayout &content);
    QWidget *card(const HabitSurvey &survey, int number);
    QLayout *trend(const Habit &habit) const;
    QWidget *example(const HabitSurvey &survey, const Habit::Example &example) const;
    QList<QWidget *> drills(const HabitSurvey &survey, const Habit &habit) const;

    Sheet m_sheet{*this};
    std::optional<QList<QUuid>> m_asked; ///< The games of the survey that is made or under way.
    std::optional<HabitSurvey> m_survey;
    int m_percent = 0;
    Job m_surveyor;
};

} // namespace quadwell
