#pragma once

#include "app/window/qt_options.h"
#include "engine/formats/replay.h"
#include "engine/session/game_request.h"

#include <QStringList>

namespace quadwell {

/// The command line of the window. It is read before any display is opened.
struct Options {
    std::optional<GameRequest> game;
    std::optional<QString> language;
    bool countdown = true;
    std::optional<Replay> replay;
    QStringList filesToOpen; ///< Not read yet: the window says what is wrong with them.
    QtOptions qt;

    /// Answers --help and --version, or names what is wrong, and then exits.
    static Options parse(const QStringList &arguments);
};

} // namespace quadwell
