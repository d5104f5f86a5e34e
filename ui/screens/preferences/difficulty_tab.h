#pragma once

#include "ui/screens/preferences/preferences_page.h"

namespace quadwell {

/// Saves, edits and deletes the player's own difficulty levels.
class DifficultyTab : public PreferencesTab {
    Q_OBJECT

public:
    DifficultyTab(Services &services, QObject *parent);

    QString title() const override { return tr("Difficulty"); }
    void fill(const Kit &kit, QVBoxLayout &content) override;

private:
    QLayout *fields(const Kit &kit);
    void select(const Difficulty &difficulty);
    void showStatus();
    QString unusedName() const;
    void askToDelete();
    void save();

    Difficulty m_draft; ///< Stored only by Save, since other values mean other tables.
    QLabel *m_status = nullptr;
};

} // namespace quadwell
