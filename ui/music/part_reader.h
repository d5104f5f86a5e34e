#pragma once

#include "ui/music/score.h"
#include "ui/music/score_text.h"

namespace quadwell::music {

struct Chord {
    int bass = 0;
    std::vector<int> voicing;
};

/// A part as it is written: the words of each bar.
using WrittenBars = std::vector<Words>;

/// The pitch of a word, which must be in the key. Throws ScoreError.
int pitchIn(const Key &key, const Word &word);

/// Adds one instrument's notes to a section's bars, repeating what is written to fill them.
/// `harmony` has a chord for each step of the section. Throws ScoreError.
void readPart(const Score &score, int instrument, const WrittenBars &written,
              std::span<const Chord *const> harmony, std::vector<Bar> &bars);

} // namespace quadwell::music
