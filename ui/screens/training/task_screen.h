#pragma once

#include "ui/screens/training/demonstration.h"
#include "ui/screens/training/study_tools.h"
#include "ui/screens/training/task.h"

namespace quadwell {

/// Plays a Task: shows what it asks, and what it makes of each attempt.
class TaskScreen : public Screen {
    Q_OBJECT

public:
    TaskScreen(Services &services, Navigator &navigator, std::shared_ptr<Task> task);

    GameSession *session() override { return &m_live.session(); }

    void restart() override;

protected:
    void build() override;
    void entered() override { session()->resume(); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *panel();
    Task::Note note() const;
    QList<QWidget *> buttons();
    void demonstrate();
    void confirmDeletion();
    void hint();
    void undo();
    void updateHintText();
    void judge(const Event &event);
    void showVerdict(Verdict verdict);
    void showPieces();
    void next();
    void reopen();

    LiveBoard m_live;
    StudyTools m_tools{*this, m_live};
    PracticeHistory m_history{m_live.model()};
    Demonstration m_demonstration{m_live.model(), this};
    std::shared_ptr<Task> m_task;
    QPointer<QLabel> m_feedbackLabel;
    Verdict m_verdict = Verdict::Open;
    bool m_judging = false;
    bool m_hinted = false;
};

} // namespace quadwell
