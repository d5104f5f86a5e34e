#pragma once

#include "engine/training/clear_finder.h"
#include "ui/screens/training/study_tools.h"

namespace quadwell {

/// What a ClearFinder has to say: the chance, and the solutions as pictures. It builds itself
/// again, so an answer that arrives never disturbs the fields beside it.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    /// An answer that comes sooner than this replaces the last with no progress bar between.
    static constexpr int kPatience = 200; ///< ms

    AnswerView(const StudyTools &tools, ClearFinder &finder);

private:
    void follow();
    void rebuild();
    QPushButton *actionButton() const;
    void addProgress(QVBoxLayout &content);
    void addVerdict(QVBoxLayout &content) const;
    void addChance(QVBoxLayout &content) const;
    void addWays(QVBoxLayout &content) const;
    QPushButton *wayButton(std::size_t index) const;
    const Kit &kit() const { return m_tools.screen.kit(); }

    const StudyTools m_tools;
    ClearFinder &m_finder;
    QWidget *m_content = nullptr;
    QTimer m_patience;
    QString m_said;
};

} // namespace quadwell
