#pragma once

#include "ui/audio/effect_synth.h"
#include "ui/music/conductor.h"

namespace quadwell {

/// Puts the effects over the music, in its key. The output stays inside -1..1 however much plays.
class Mixer {
public:
    explicit Mixer(music::Repertoire repertoire = {});

    void play(Cue cue);
    void setScene(const music::Scene &scene) { m_music.setScene(scene); }
    /// From 0 to 1. While something sounds the change takes a few milliseconds, as a jump would
    /// click.
    void setGains(float effects, float music);
    void render(std::span<Frame> frames);
    bool silent() const { return m_effects.silent() && m_music.asleep(); }

private:
    struct Gain {
        float next();

        float current = 1;
        float target = 1;
    };

    EffectSynth m_effects;
    music::Conductor m_music;
    Gain m_effectsGain;
    Gain m_musicGain;
};

} // namespace quadwell
