#pragma once

#include "ui/screens/home/continue_list.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// The first screen. Enter plays, and P or a pad's top button changes the player.
class HomePage : public Screen {
    Q_OBJECT

public:
    HomePage(Services &services, Navigator &navigator);

protected:
    void build() override;
    void entered() override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fill(QVBoxLayout &content);
    QLayout *header();
    QWidget *playCard();
    QWidget *todayCard();
    /// `mark`, if any, stands before the first of the three lines.
    QWidget *bigCard(QLabel *mark, const QList<QLabel *> &lines, const Setup &pictured,
                     const Kit::Handler &act);
    QWidget *tutorialOffer();
    QLayout *otherPlaces();

    ContinueList m_continueList{*this};
    Sheet m_sheet{*this};
};

} // namespace quadwell
