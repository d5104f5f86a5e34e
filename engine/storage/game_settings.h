#pragma once

#include "engine/modes/mode.h"
#include "engine/storage/preferences.h"

namespace quadwell {

/// What New Game was last set to.
namespace settings {

extern const Setting<QString> kLastMode;
/// The id of an OwnGame, which then comes before the last mode.
extern const Setting<QString> kLastOwnGame;
/// The file of the game that is in the editor and not yet saved.
extern const Setting<QByteArray> kDraftGame;
extern const Setting<int> kClassicLevel;
/// The id of the player on the right; see Household::secondPlayer().
extern const Setting<QString> kSecondPlayer;
/// A Handicap::Step for the player on the right, or negated for the one on the left.
extern const Setting<int> kHandicap;
/// A program and its arguments, with double quotes around those that hold spaces.
extern const Setting<QString> kOutsideBot;
extern const Setting<bool> kPracticeGravity;
/// Practice looks for a perfect clear after every move.
extern const Setting<bool> kPracticeSolver;
/// The player has finished the tutorial, or skipped it.
extern const Setting<bool> kTutorialOffered;
/// In ms: kCountdown, kShortCountdown or 0.
extern const Setting<int> kCountdownLength;
extern const Setting<bool> kHoldWarning;

} // namespace settings

/// The rules last chosen for the mode's family; the standard ones unless it offers a choice.
const RuleSet &chosenRuleSet(const Preferences &preferences, const Mode &mode);
void chooseRuleSet(Preferences &preferences, const Mode &mode, const RuleSet &ruleSet);

/// The rounds that win a match: one of kRoundChoices.
int chosenRounds(const Preferences &preferences, const Mode &mode);
void chooseRounds(Preferences &preferences, const Mode &mode, int rounds);

inline constexpr int kShortCountdown = 400; ///< ms

/// From pressing the restart key to the first piece, in ms. Unless the countdown is the full one,
/// the two together stay under half a second.
struct RestartPace {
    int hold = 0;
    int countdown = 0;

    static RestartPace of(const Preferences &preferences);
};

} // namespace quadwell
