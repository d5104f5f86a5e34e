#pragma once

#include "engine/storage/badges.h"
#include "ui/shell/sheet.h"

class QProgressBar;

namespace quadwell {

/// Every badge, easiest first, under a card that tells of the one in focus.
class BadgesPage : public Screen {
    Q_OBJECT

public:
    BadgesPage(Services &services, Navigator &navigator);

protected:
    void build() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fill(QVBoxLayout &content);
    QWidget *card();
    QPushButton *tile(int index);
    QString standing(int index) const;
    void tellOf(int index);

    /// The parts of the card.
    struct Card {
        QLabel *art = nullptr;
        QLabel *standing = nullptr;
        QLabel *title = nullptr;
        QLabel *description = nullptr;
        QProgressBar *bar = nullptr;
        QLabel *count = nullptr;
    };

    std::vector<BadgeProgress> m_badges;
    int m_next = 0; ///< The easiest that is not earned; past the end if all are.
    Card m_card;
    QList<QObject *> m_tiles;
    Sheet m_sheet{*this};
};

} // namespace quadwell
