#pragma once

#include "engine/io/job.h"
#include "ui/shell/screen.h"

namespace quadwell {

struct Review;

/// The coach's one most useful sentence on a game. It is worked out in the background, and its
/// place has the same size before and after.
class CoachLine : public QObject {
    Q_OBJECT

public:
    /// The game must be one that can be reviewed.
    CoachLine(Screen &screen, const GameLog &log);

    QWidget *build();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void show();

    Screen &m_screen;
    std::shared_ptr<const Review> m_review;
    QPointer<QLabel> m_label;
    Job m_reviewer;
};

} // namespace quadwell
