#pragma once

#include "engine/formats/replay_versions.h"

/// The packed inputs that follow the header of a version 2 replay.
namespace quadwell::replay_v2 {

/// The log has its setup and its end already.
ReplayFault decodeInputs(QByteArrayView bytes, GameLog &log);
ReplayFault encodeInputs(const GameLog &log, QByteArray &bytes);

} // namespace quadwell::replay_v2
