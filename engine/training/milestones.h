#pragma once

#include "engine/storage/preferences.h"

/// What the path of learning counts apart from lessons and the trainer's drills.
namespace quadwell::milestones {

extern const Setting<bool> kTutorial;
/// The longest in the finesse drill.
extern const Setting<int> kFinesseStreak;
extern const Setting<bool> kPuzzle;
/// The id of the first opener that the player built in Versus.
extern const Setting<QString> kVersusOpener;

} // namespace quadwell::milestones
