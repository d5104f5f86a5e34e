#pragma once

#include "engine/io/job.h"
#include "engine/training/own_openers.h"
#include "ui/screens/training/drill_cards.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// The opener book, the player's own openers and the perfect-clear drill.
class OpenersPage : public Screen {
    Q_OBJECT

public:
    OpenersPage(Services &services, Navigator &navigator);

protected:
    void build() override;
    void entered() override;
    void left() override { m_lastFocus = focusWidget(); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fill(QVBoxLayout &content);
    QList<QWidget *> bookCards();
    QList<QWidget *> ownCards();
    void paste();
    void askForName(const OwnOpeners::Entry &entry);

    Sheet m_sheet{*this};
    DrillCards m_cards{*this};
    std::vector<Odds> m_odds; ///< In the book's order; empty until counted.
    QPointer<QWidget> m_lastFocus;
    Job m_counter;
    Job m_reader;
};

} // namespace quadwell
