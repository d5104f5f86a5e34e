#include "ui/audio/effect_synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace quadwell {
namespace {

constexpr std::size_t kMaxVoices = 64;
constexpr float kLoudness = 1.6F; // the loudest sound then peaks near half of full scale

struct EffectInstrument {
    float attack;  ///< ms
    int fade;      ///< The envelope is the part of the note that is left, to this power.
    float bend;    ///< How far above its pitch the note starts, as a fraction.
    float octave;  ///< The level of the second harmonic.
    int overtone;  ///< A higher harmonic, which colours the start of the note,
    float sparkle; ///< and its level.
};

/// In the order of Timbre. The thump has strong harmonics because small speakers lack its bass.
constexpr std::array<EffectInstrument, 6> kInstruments{{
    {1.5F, 3, 0, 0.10F, 4, 0.12F},
    {3, 3, 0, 0.28F, 3, 0.14F},
    {2, 2, 0.9F, 0.45F, 3, 0.25F},
    {14, 2, 0, 0.20F, 3, 0.06F},
    {12, 1, -0.03F, 0.70F, 3, 0.55F},
    {6, 2, -0.5F, 0.35F, 3, 0.20F},
}};

float power(float base, int exponent)
{
    float result = 1;
    for (int i = 0; i < exponent; ++i)
        result *= base;
    return result;
}

float sine(float cycles)
{
    return std::sin(2 * std::numbers::pi_v<float> * cycles);
}

} // namespace

EffectSynth::EffectSynth()
{
    m_voices.reserve(kMaxVoices);
}

void EffectSynth::play(Cue cue, int shift)
{
    const auto notes = notesOf(cue.sound);
    if (m_voices.size() + notes.size() > kMaxVoices)
        return;
    for (const Note &note : notes) {
        m_voices.push_back({.note = note,
                            .hertz = frequencyOf(note.degree + cue.steps, shift),
                            .age = -note.start * kFramesPerMs});
    }
}

void EffectSynth::render(std::span<Frame> frames)
{
    for (auto voice = m_voices.begin(); voice != m_voices.end();)
        voice = addVoice(*voice, frames) ? voice + 1 : m_voices.erase(voice);
}

bool EffectSynth::addVoice(Voice &voice, std::span<Frame> frames)
{
    const Note &note = voice.note;
    const EffectInstrument &instrument = kInstruments[static_cast<int>(note.timbre)];
    const float cyclesPerSample = voice.hertz / kSampleRate;
    const float level = kLoudness * note.level / (1 + instrument.octave);
    const int length = note.length * kFramesPerMs;
    for (Frame &frame : frames) {
        if (++voice.age <= 0)
            continue;
        if (voice.age >= length)
            return false;
        // The envelope starts and ends at zero, so no note clicks.
        const auto age = static_cast<float>(voice.age);
        const float left = 1 - age / static_cast<float>(length);
        const float rise = std::min(1.0F, age / (instrument.attack * kFramesPerMs));
        const float envelope = rise * rise * (3 - 2 * rise) * power(left, instrument.fade);
        voice.phase += cyclesPerSample * (1 + instrument.bend * power(left, 8));
        voice.phase -= std::floor(voice.phase);
        const float wave = sine(voice.phase) + instrument.octave * left * sine(2 * voice.phase)
                           + instrument.sparkle * power(left, 4)
                                 * sine(static_cast<float>(instrument.overtone) * voice.phase);
        frame.left += level * envelope * wave;
        frame.right += level * envelope * wave;
    }
    return true;
}

} // namespace quadwell
