#pragma once

#include "engine/training/practice_history.h"
#include "ui/shell/live_board.h"

namespace quadwell {

/// A tab of the practice panel. Its halves stand one above the other, or side by side where the
/// panel is below the board.
using TabHalves = std::array<QLayout *, 2>;

/// The buttons and shortcuts beside a board where nothing counts.
struct StudyTools {
    Screen &screen;
    LiveBoard &live;

    void addShortcut(const QList<QKeySequence> &keys, const Kit::Handler &act) const;
    /// A panel button that hands the keyboard back to the board.
    QPushButton *button(const QString &text, const Kit::Handler &act) const;
    /// A small one that keeps the keyboard if it has it, so that keys can press it again.
    QPushButton *tool(const QString &text, const QString &name, const Kit::Handler &act) const;
    /// One of those that shows whether it is chosen.
    QPushButton *choice(const QString &text, const QString &name, bool chosen,
                        const Kit::Handler &act) const;
    /// The same as a picture.
    QPushButton *picture(const QPixmap &picture, const QString &title, const QString &name,
                         bool chosen, const Kit::Handler &act) const;
    /// A switch with its title. The screen is built again after `act`.
    QLayout *toggle(const QString &title, const QString &name, bool on,
                    const std::function<void(bool on)> &act) const;
    /// The text with the action's key, as in "Hint (H)".
    QString withKey(const QString &text, Action action) const;
    QPushButton *undoButton(const Kit::Handler &undo) const;
    QPushButton *hintButton(const Kit::Handler &hint) const;

    static constexpr QKeyCombination kUndoKey = Qt::CTRL | Qt::Key_Z;
    Q_DECLARE_TR_FUNCTIONS(StudyTools)
};

} // namespace quadwell
