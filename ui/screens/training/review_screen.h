#pragma once

#include "engine/coach/review.h"
#include "engine/io/job.h"
#include "engine/model/game_model.h"
#include "ui/shell/screen.h"
#include "ui/text/reasons.h"

#include <QTimer>

namespace quadwell {

class ComparisonView;
class MoveChart;
class RemarkView;

/// The coach on one game: every move beside a better one, with the findings and the highlights.
class ReviewScreen : public Screen {
    Q_OBJECT

public:
    /// Without a placement it opens on the first finding.
    ReviewScreen(Services &services, Navigator &navigator, GameLog log, int seat = 0,
                 std::optional<int> placement = {});

    GameModel *model() override { return &m_model; }
    /// Null until the first finding is known.
    const Review *review() const { return m_review.get(); }
    int placement() const { return m_index.value_or(0); }

Q_SIGNALS:
    void progressed(int percent);

protected:
    void build() override;
    void left() override { m_stepper.stop(); }
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    using Shared = std::shared_ptr<const Review>;

    /// What changes from move to move. All are null while there is no move to show.
    struct Parts {
        ComparisonView *wells = nullptr;
        RemarkView *remark = nullptr;
        MoveChart *chart = nullptr;
        QPushButton *playOut = nullptr;
        QPushButton *tryIt = nullptr;
        QPushButton *keep = nullptr;
        QList<QPushButton *> stops;
    };

    void start();
    void adopt(const Shared &review);
    bool wide() const;
    Rules rules() const { return m_log.setup.rulesFor(m_seat); }
    /// The placements of the findings, and then of the highlights.
    std::vector<int> stops() const;
    Puzzle puzzle() const { return Puzzle::of(m_log.setup, m_seat, *m_review, placement()); }

    QLayout *header();
    QLayout *waiting();
    QWidget *card();
    QLayout *chart();
    QLayout *stopButtons();
    QWidget *progressBar();

    void goTo(int index);
    void goToStop(int stop);
    void stepStop(int direction);
    void showMove();
    void showButtons();
    std::pair<Reasons::Remark, QColor> remark() const;
    void playOut();
    void stepLine();
    void toggleKept();

    GameLog m_log;
    int m_seat;
    Shared m_review;
    bool m_finished = false;
    int m_percent = 0;
    std::optional<int> m_index;
    int m_stop = -1;          ///< The last one visited.
    std::vector<Move> m_line; ///< Empty unless it is being played out.
    int m_step = 0;

    QVBoxLayout *m_frame;
    QWidget *m_content = nullptr;
    Parts m_parts;
    bool m_builtWide = false;
    GameModel m_model;
    QTimer m_stepper{this};
    std::unique_ptr<QFutureWatcher<Shared>> m_firstFinding;
    Job m_reviewer;
    Job m_liner;
};

} // namespace quadwell
