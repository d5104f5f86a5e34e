#pragma once

#include "ui/shell/screen.h"

namespace quadwell {

/// The member of the mode's family that the player chose last.
Mode chosenLength(const Preferences &preferences, const Mode &mode);

/// Builds the choices that go with a mode. Each is stored at once.
struct ModeOptions {
    Screen &screen;
    const Mode &mode;

    QLayout *build() const;
    /// Only the rules and the rounds to win, as far as the mode has them.
    QLayout *buildTerms() const;
    /// A step above 0 helps the second of the names, and one below the first.
    void addHandicap(QVBoxLayout &rows, const std::array<QString, 2> &names, int step,
                     const std::function<void(int)> &onChoice) const;

private:
    void addRow(QVBoxLayout &rows, const QString &title, QLayout *choices) const;
    void addCombo(QVBoxLayout &rows, const char *name, const QString &title,
                  const QStringList &items, int current,
                  const std::function<void(int)> &onChoice) const;
    void addLengths(QVBoxLayout &rows) const;
    void addDifficulties(QVBoxLayout &rows) const;
    void addStartLevel(QVBoxLayout &rows) const;
    void addRuleSets(QVBoxLayout &rows) const;
    void addRounds(QVBoxLayout &rows) const;
    void addComputers(QVBoxLayout &rows) const;
    void addRival(QVBoxLayout &rows, int rung) const;
    void addSkillAndSpeed(QVBoxLayout &rows, const Occupant &bot) const;
    void addCommand(QVBoxLayout &rows) const;
    void addSecondPlayer(QVBoxLayout &rows) const;

    Q_DECLARE_TR_FUNCTIONS(ModeOptions)
};

} // namespace quadwell
