#pragma once

#include "engine/model/game_model.h"
#include "ui/music/scene.h"

namespace quadwell {

/// The music for the model on show, or for a menu page if it is null.
music::Scene sceneOf(const GameModel *model, bool stackInDanger);

} // namespace quadwell
