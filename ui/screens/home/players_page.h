#pragma once

#include "ui/shell/sheet.h"

namespace quadwell {

/// Chooses who is playing, and adds, renames and removes players.
class PlayersPage : public Screen {
    Q_OBJECT

public:
    PlayersPage(Services &services, Navigator &navigator);

protected:
    void build() override;

private:
    void fill(QVBoxLayout &content);
    QLayout *rowFor(const Player &player, bool offered);
    void add();
    void rename(const Player &player);
    void remove(const Player &player);
    void playAs(const QString &id);
    Household &household() const { return services().household(); }

    Sheet m_sheet{*this};
};

} // namespace quadwell
