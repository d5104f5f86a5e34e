#pragma once

#include "engine/modes/seat.h"
#include "engine/rules/game.h"

#include <string_view>

namespace quadwell {

enum class Ranking : std::uint8_t {
    None,
    Score,   ///< Higher is better; a score of 0 is not kept.
    Time,    ///< Lower is better; finished games only.
    Lasting, ///< The longer time is better.
};

/// A number that a mode shows beside the well.
enum class Figure : std::uint8_t {
    Score,
    Level,
    Lines,
    LinesLeft,
    DigRowsLeft,
    Time,
    TimeLeft,
    Pieces,
    Pace, ///< Hundredths of a piece a second.
    Attack,
    AttackRate, ///< Tenths of a row a minute.
    GarbageCleared,
    QuadsLeft,
    Grade, ///< From 0 to kTopGrade.
    Combo,
    LongestCombo,
    NextWave, ///< ms
};

inline constexpr std::string_view kStandardRuleSet = "standard";

/// Rules that a player may choose for a mode.
struct RuleSet {
    std::string_view id = kStandardRuleSet;
    std::optional<Rules> parts; ///< None for the mode's own.

    /// Replaces the parts. The goal, and all that a difficulty sets, stay.
    void applyTo(Rules &rules) const;
};

/// The standard one first.
const std::vector<RuleSet> &allRuleSets();
/// Null for an unknown id. Ignores letter case.
const RuleSet *findRuleSet(std::string_view id);

/// Where the Modes screen lists a mode.
enum class ModeGroup : std::uint8_t { Solo, Retro, Together, Practice };

/// A way to play. Adding one takes a row in mode.cpp and its title in the UI.
struct Mode {
    std::string_view id;
    Rules rules;
    Ranking ranking = Ranking::None;
    std::vector<Figure> figures;
    bool takesDifficulty = true;
    bool offersStartLevel = false;    ///< New Game asks for a level in place of a difficulty.
    std::optional<Occupant> opponent; ///< Unless the player chooses another.
    int roundsToWin = 1;
    bool editable = false; ///< Undo and editing are allowed, so nothing is recorded.
    ModeGroup group = ModeGroup::Solo;
    std::string_view variantOf; ///< The mode that this is another length of, if it is one.
    bool offersRuleSets = false;

    int seats() const { return opponent ? 2 : 1; }
    /// The id that all lengths of a mode share.
    std::string_view family() const { return variantOf.empty() ? id : variantOf; }
    /// The lines or rows to clear; 0 if there is no such goal.
    int length() const { return rules.goal.lines + rules.goal.digRows; }
};

/// Every length of every mode.
const std::vector<Mode> &allModes();
/// One mode of each family in the group, at its usual length.
std::vector<const Mode *> modesIn(ModeGroup group);
/// The mode's family, shortest first. Most modes are alone in theirs.
std::vector<const Mode *> lengthsOf(const Mode &mode);
/// Null for an unknown id. Ignores letter case.
const Mode *findMode(std::string_view id);

inline constexpr int kTopGrade = 18;
/// The steps between grades widen, as points do with the level.
int gradeOf(std::int64_t score, const Rules &rules);
std::int64_t scoreForGrade(int grade, const Rules &rules);

std::int64_t figureOf(Figure figure, const Game &game);
/// Whether to warn that the stack is near the top. `before` is the last answer: a warning stays
/// until the stack is well down again, so that it does not flicker with each piece.
bool inDanger(const Game &game, bool before);

} // namespace quadwell
