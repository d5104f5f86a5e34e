#pragma once

#include "ui/music/score.h"
#include "ui/music/score_text.h"

namespace quadwell::music {

/// Applies settings such as `wave=saw`. Throws ScoreError.
void readSettings(Instrument &instrument, std::span<const Word> settings);

} // namespace quadwell::music
