#include "engine/training/milestones.h"

namespace quadwell::milestones {

const Setting<bool> kTutorial{"lessons/tutorial", false};
const Setting<int> kFinesseStreak{"lessons/finesse-streak", 0, inRange(0, 1'000'000)};
const Setting<bool> kPuzzle{"lessons/own-puzzle", false};
const Setting<QString> kVersusOpener{"lessons/versus-opener"};

} // namespace quadwell::milestones
