#pragma once

#include "ui/music/filter.h"
#include "ui/music/space.h"
#include "ui/music/wavetables.h"

namespace quadwell::music {

/// One sounding note: oscillators and noise, through a filter and an envelope.
class Voice {
public:
    /// The instrument must outlive the voice. The seed makes its noise and phase its own.
    Voice(const Instrument &instrument, const Note &note, int heldMs, float gain,
          std::uint32_t seed);

    /// Adds a block. `pump` is 1 just after a beat and falls to 0.
    void render(Buses &buses, float pump);
    /// Fades out quickly, whatever the instrument's release.
    void damp();
    bool ended() const { return m_age > 0 && m_envelope == 0; }

private:
    /// A detuned instrument has two.
    struct Oscillator {
        std::uint32_t phase = 0;
        float tuning = 1;
        TwoPole filter;
    };

    using Samples = std::array<float, kFramesPerMs>;

    void advanceEnvelope();
    float currentHertz() const;
    void oscillate(Oscillator &oscillator, float hertz, Samples &samples);

    const Instrument *m_instrument;
    const Wavetable *m_table;
    std::array<Oscillator, 2> m_oscillators;
    TwoPole::Tuning m_tuning;
    std::uint32_t m_random;
    int m_age = 0; ///< ms
    int m_held;
    float m_hertz;
    float m_cutoff;
    float m_fm;
    float m_gain;
    Frame m_pan;
    float m_decay; ///< These three are factors for each block.
    float m_release;
    float m_fall;
    float m_envelope = 0;
    float m_brightness = 1; ///< Falls to 0; it opens the filter and deepens the modulation.
    float m_drop;
    float m_level = 0; ///< At the end of the last block.
};

} // namespace quadwell::music
