#pragma once

#include "engine/modes/setup.h"

#include <QCoreApplication>

namespace quadwell {

/// The translated names of the engine's things.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// With the length, unless that is the usual one.
    static QString modeTitle(std::string_view id);
    static QString modeDescription(std::string_view id);
    static QString ruleSetTitle(std::string_view id);
    static QString ruleSetDescription(const RuleSet &ruleSet);
    static QString groupTitle(ModeGroup group);
    /// Such as "40 lines" or "18 rows".
    static QString lengthTitle(const Mode &mode);
    static QString handicapTitle(Handicap::Step step);
    static QString handicapDescription(Handicap::Step step);
    /// A custom level shows the name that the player gave it.
    static QString difficultyTitle(const std::string &key, const std::string &name);
    /// The mode, with its difficulty if it takes one, or with a daily challenge's date; and its
    /// rules, unless they are the standard ones. An own game has only its name.
    static QString gameTitle(const Setup &setup);
    static QString botTitle(const Occupant &bot);
    /// The name, or a stand-in if none was given.
    static QString playerTitle(const QString &name);
    /// The same for someone at another computer.
    static QString opponentTitle(const QString &name);
    static QString replayFilter();
    /// Also what can be imported.
    static QString openFilter();
    static QString figureTitle(Figure figure);
    /// Single to Quad, for 1 to 4 lines.
    static QString clearTitle(int lines);
    /// Such as "Mini T-spin" or "S-spin".
    static QString spinTitle(PieceType type, Spin spin);
};

} // namespace quadwell
