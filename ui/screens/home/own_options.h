#pragma once

#include "engine/modes/own_game.h"
#include "ui/shell/screen.h"

namespace quadwell {

/// Builds what can be done with games of one's own on the Modes page, besides playing them.
struct OwnOptions {
    Screen &screen;

    /// What sets the game apart, and the ways to edit, share and delete it.
    QLayout *forGame(const OwnGame &game) const;
    /// The ways to a new game.
    QLayout *forNew() const;
    /// The draft if there is one, or else an empty game.
    void openEditor() const;

private:
    /// Asks first if that would replace a draft.
    void edit(const OwnGame &game) const;
    void share(const OwnGame &game) const;

    Q_DECLARE_TR_FUNCTIONS(OwnOptions)
};

} // namespace quadwell
