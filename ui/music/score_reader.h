#pragma once

#include "ui/music/score.h"
#include "ui/music/score_text.h"

namespace quadwell::music {

/// Reads the format of docs/music.md. Throws ScoreError.
Score readScore(std::string_view text);

} // namespace quadwell::music
