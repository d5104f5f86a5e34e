#pragma once

#include "engine/storage/season.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// The named opponents, the player's rating, and the match that it suggests.
class LadderPage : public Screen {
    Q_OBJECT

public:
    LadderPage(Services &services, Navigator &navigator);

protected:
    void build() override;

private:
    void fill(QVBoxLayout &content);
    QLayout *standing(const Season &season);
    QPushButton *tile(const Season &season, int rung, bool chosen);
    QLayout *details(const Season &season, int rung);
    QLabel *face(int rung, int size) const;
    void play(int rung);

    Sheet m_sheet{*this};
};

} // namespace quadwell
