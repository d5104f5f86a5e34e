#pragma once

#include "engine/training/clear_finder.h"
#include "ui/screens/training/study_tools.h"

#include <QLineEdit>

namespace quadwell {

/// In Practice: the pieces to come, and whether they make a perfect clear.
class SolveTab : public QObject {
    Q_OBJECT

public:
    SolveTab(const StudyTools &tools, PracticeHistory &history, ClearFinder &finder);

    TabHalves build();

private:
    QLayout *pieceFields();
    void showPieces();
    void applyPieces(bool dealAgain);
    void showError(const QString &error);
    void newBag();

    const StudyTools &m_tools;
    PracticeHistory &m_history;
    ClearFinder &m_finder;
    QPointer<QLineEdit> m_queue;
    QPointer<QLineEdit> m_hold;
    QPointer<QLabel> m_error;
};

} // namespace quadwell
