#pragma once

#include "ui/audio/sound.h"
#include "ui/music/frame.h"

#include <vector>

namespace quadwell {

/// Synthesizes and sums the effects' notes as they are needed, so nothing is stored in advance.
class EffectSynth {
public:
    EffectSynth();

    /// `shift` is in semitones.
    void play(Cue cue, int shift);
    /// Adds to the frames, the same for both ears.
    void render(std::span<Frame> frames);
    bool silent() const { return m_voices.empty(); }

private:
    struct Voice {
        Note note;
        float hertz = 0;
        int age = 0;     ///< Samples; negative until the note starts.
        float phase = 0; ///< Cycles of the fundamental.
    };

    /// False once the note has ended.
    static bool addVoice(Voice &voice, std::span<Frame> frames);

    std::vector<Voice> m_voices;
};

} // namespace quadwell
