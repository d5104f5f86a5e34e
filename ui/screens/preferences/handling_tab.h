#pragma once

#include "ui/screens/preferences/preferences_page.h"

namespace quadwell {

/// Key repeat and its kin, with a live well to try them in.
class HandlingTab : public PreferencesTab {
    Q_OBJECT

public:
    HandlingTab(Services &services, QObject *parent);

    QString title() const override { return tr("Handling"); }
    void fill(const Kit &kit, QVBoxLayout &content) override;

private:
    QLayout *presets(const Kit &kit);
    QLayout *fields(const Kit &kit);
    QWidget *well(const Kit &kit);
    Handling handling() const { return seatHandling(preferences(), m_seat); }
    void store(const Handling &handling);
    void restartWell();

    GameModel m_trial; ///< Its own, so that a paused game is left alone.
    int m_seat = 0;
};

} // namespace quadwell
