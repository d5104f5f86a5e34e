#pragma once

#include "engine/storage/daily_record.h"
#include "ui/shell/sheet.h"

namespace quadwell {

/// Today's challenge, the household's table for it, and the player's calendar.
class DailyPage : public Screen {
    Q_OBJECT

public:
    DailyPage(Services &services, Navigator &navigator);

protected:
    void build() override;

private:
    void fill(QVBoxLayout &content);
    QLayout *challenge(const Daily &daily, const DailyRecord &record);
    QLayout *table(const Daily &daily);
    QLayout *calendar(QDate today, const DailyRecord &record);

    int m_monthsBack = 0;
    Sheet m_sheet{*this};
};

} // namespace quadwell
