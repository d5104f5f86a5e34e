#pragma once

#include "engine/formats/valid_values.h"
#include "engine/modes/difficulty.h"
#include "engine/modes/seat.h"
#include "engine/storage/preferences.h"

namespace quadwell {

/// Empty until the player gives one; show a translated stand-in for that.
QString playerName(const Preferences &preferences);
void setPlayerName(Preferences &preferences, const QString &name);

/// Seat 0 is the current player's, and seat 1 a guest's.
Handling seatHandling(const Preferences &preferences, int seat);
/// What this player uses when they play alone.
Handling handlingOf(const Preferences &preferences, const QString &player);
void setSeatHandling(Preferences &preferences, int seat, const Handling &handling);

/// Who plays the other side of Versus: a level of the bot, or the outside program.
Occupant chosenOpponent(const Preferences &preferences);
/// The skill and speed last set, whoever the opponent is.
Occupant chosenBot(const Preferences &preferences);
void chooseOpponent(Preferences &preferences, const Occupant &opponent);

/// The four built-in levels, then the player's own by name. A built-in level whose stored values
/// were edited comes back as a custom one, so that its scores go to tables of their own.
std::vector<Difficulty> difficulties(const Preferences &preferences);
/// By key or by name, in any letter case.
std::optional<Difficulty> findDifficulty(const Preferences &preferences, const QString &keyOrName);
/// The last choice; Normal if there was none or it has been deleted.
Difficulty chosenDifficulty(const Preferences &preferences);
void chooseDifficulty(Preferences &preferences, const Difficulty &difficulty);
/// Edits the custom level that has this key, or adds a new one if the key is not a custom one.
/// Returns it as stored: other values give another key, and another name does not.
Difficulty saveDifficulty(Preferences &preferences, const Difficulty &difficulty);
/// Its tables stay on the leaderboard. Does nothing to a built-in level.
void deleteDifficulty(Preferences &preferences, const Difficulty &difficulty);
/// Whether a custom level has the values that its key was made from.
bool matchesItsKey(const Difficulty &difficulty);
/// Writes out the built-in levels that the settings do not hold yet.
void storeBuiltInDifficulties(Preferences &preferences);

} // namespace quadwell
