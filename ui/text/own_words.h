#pragma once

#include "engine/modes/own_game.h"

#include <QCoreApplication>
#include <QStringList>

namespace quadwell {

/// What is said about games of one's own. All but the four shipped ones describe themselves.
class OwnWords {
    Q_DECLARE_TR_FUNCTIONS(OwnWords)

public:
    /// A shipped game's name is translated; any other is shown as it was typed.
    static QString title(const std::string &id, const std::string &name);
    static QString title(const OwnGame &game) { return title(game.id, game.name); }
    /// One sentence or two.
    static QString description(const OwnGame &game);
    static QString goal(const OwnGame &game);
    /// What sets it apart from Marathon, in a few words each.
    static QStringList traits(const OwnGame &game);
    /// A score or a time, with its grade if the game gives any.
    static QString result(const Setup &setup, std::int64_t score, Millis time);
    static QString fileFilter();
};

} // namespace quadwell
