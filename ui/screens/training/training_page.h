#pragma once

#include "engine/training/learning_path.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// The path of learning with its next step, and the rooms that are always open.
class TrainingPage : public Screen {
    Q_OBJECT

public:
    TrainingPage(Services &services, Navigator &navigator);

protected:
    void build() override;
    void entered() override;

private:
    /// How a step is shown.
    struct Face {
        QString title;
        QString text;
        QString picture; ///< As wellPicture() takes it.
    };

    void fill(QVBoxLayout &content);
    QWidget *nextStep(const LearningPath &path);
    QWidget *trails(const LearningPath &path);
    QLayout *rooms();
    Face faceOf(const PathStep &step) const;
    Face faceOf(const Drill &drill) const;
    void open(const PathStep &step);

    Sheet m_sheet{*this};
};

} // namespace quadwell
