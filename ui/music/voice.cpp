#include "ui/music/voice.h"

#include <limits>

namespace quadwell::music {
namespace {

constexpr float kTau = 2 * std::numbers::pi_v<float>;
constexpr float kPhasePerCycle = 4294967296.0F;
constexpr float kInaudible = 0.002F;
constexpr float kDampMs = 150;
constexpr float kDropMs = 70;

/// The factor for each millisecond that falls by 40 dB in this time.
float fallingOver(float ms)
{
    return std::pow(0.01F, 1 / ms);
}

float hertzOf(const Instrument &instrument, const Note &note)
{
    return instrument.drum > 0 ? instrument.drum : 440 * std::exp2(float(note.pitch - 69) / 12);
}

} // namespace

Voice::Voice(const Instrument &instrument, const Note &note, int heldMs, float gain,
             std::uint32_t seed)
    : m_instrument(&instrument)
    , m_random(seed)
    , m_held(instrument.drum > 0 ? std::numeric_limits<int>::max() : heldMs)
    , m_hertz(hertzOf(instrument, note))
    , m_cutoff(instrument.cutoff)
    , m_gain(gain * note.force * std::pow(10.0F, instrument.level / 20))
    , m_pan{std::sqrt(1 - instrument.pan), std::sqrt(1 + instrument.pan)}
    , m_decay(fallingOver(instrument.decay))
    , m_release(fallingOver(instrument.release))
    , m_fall(fallingOver(instrument.fall))
    , m_drop(instrument.drop)
{
    m_table = &wavetable(instrument.wave, m_hertz * std::exp2(std::max(0.0F, m_drop) / 12));
    // Modulation of depth d has sidebands worth counting up to about the (d + 3)th.
    const float deepest = (kHighestPartial / m_hertz - 1) / instrument.ratio - 3;
    m_fm = std::max(0.0F, std::min(instrument.fm * note.force, deepest));
    if (instrument.drum == 0) // higher and harder notes are brighter
        m_cutoff *= std::sqrt(m_hertz / 440 * note.force);
    if (instrument.detune > 0) {
        const float apart = std::exp2(instrument.detune / 1200);
        m_oscillators = {{{.phase = 0, .tuning = 1 / apart}, {.phase = seed, .tuning = apart}}};
    }
}

void Voice::damp()
{
    m_held = 0;
    m_release = std::min(m_release, fallingOver(kDampMs));
}

void Voice::advanceEnvelope()
{
    const Instrument &instrument = *m_instrument;
    const auto age = static_cast<float>(++m_age);
    const bool rising = m_age <= m_held && age <= std::ceil(instrument.attack);
    if (rising)
        m_envelope = std::min(1.0F, age / instrument.attack);
    else if (m_age > m_held)
        m_envelope *= m_release;
    else
        m_envelope = instrument.sustain + (m_envelope - instrument.sustain) * m_decay;
    if (!rising && m_envelope < kInaudible)
        m_envelope = 0;
    m_brightness = m_brightness < kInaudible ? 0 : m_brightness * m_fall;
    static const float dropFactor = fallingOver(kDropMs);
    m_drop = std::abs(m_drop) < kInaudible ? 0 : m_drop * dropFactor;
}

float Voice::currentHertz() const
{
    float semitones = m_drop;
    // As a singer's does, the vibrato comes in only once the note is held.
    const auto age = static_cast<float>(m_age);
    if (m_instrument->vibrato > 0 && age > 160) {
        semitones += m_instrument->vibrato / 100 * std::min(1.0F, (age - 160) / 300)
                     * std::sin(kTau * 0.0054F * age);
    }
    return semitones == 0 ? m_hertz : m_hertz * std::exp2(semitones / 12);
}

void Voice::oscillate(Oscillator &oscillator, float hertz, Samples &samples)
{
    const Wavetable &table = *m_table;
    const auto stride = static_cast<std::uint32_t>(
        std::min(hertz * oscillator.tuning, kHighestPartial) * (kPhasePerCycle / kSampleRate));
    std::uint32_t phase = oscillator.phase;
    if (m_fm > 0) {
        const auto ratio = static_cast<std::uint32_t>(m_instrument->ratio);
        const float depth = m_fm * (0.25F + 0.75F * m_brightness) * (kPhasePerCycle / kTau);
        for (float &sample : samples) {
            phase += stride;
            const auto bend = static_cast<std::int64_t>(depth * table.at(phase * ratio));
            sample = table.at(phase + static_cast<std::uint32_t>(bend));
        }
    } else {
        for (float &sample : samples)
            sample = table.at(phase += stride);
    }
    oscillator.phase = phase;
    if (const float noise = m_instrument->noise; noise > 0) {
        for (float &sample : samples) {
            m_random = m_random * 1'664'525 + 1'013'904'223;
            sample += noise * (static_cast<float>(m_random) * (2 / kPhasePerCycle) - 1 - sample);
        }
    }
}

void Voice::render(Buses &buses, float pump)
{
    const Instrument &instrument = *m_instrument;
    if (m_age == 0 || (instrument.sweep != 0 && m_brightness > 0)) {
        m_tuning = {instrument.filter, m_cutoff * std::exp2(instrument.sweep * m_brightness),
                    instrument.resonance};
    }
    advanceEnvelope();
    const float hertz = currentHertz();
    const bool wide = instrument.detune > 0;
    std::array<Samples, 2> waves;
    oscillate(m_oscillators[0], hertz, waves[0]);
    if (wide)
        oscillate(m_oscillators[1], hertz, waves[1]);

    // Local copies, which the compiler can keep in registers.
    const TwoPole::Tuning tuning = m_tuning;
    TwoPole first = m_oscillators[0].filter;
    TwoPole second = m_oscillators[1].filter;
    const Frame pan = m_pan;
    const float echo = instrument.echo / 2;
    const float room = instrument.room / 2;
    float level = m_level;
    m_level = m_gain * m_envelope * (1 - instrument.pump * pump);
    const float slope = (m_level - level) / kFramesPerMs;
    for (int i = 0; i < kFramesPerMs; ++i) {
        level += slope;
        float left = level * first.pass(waves[0][i], tuning);
        float right = left;
        if (wide) { // each ear hears more of one oscillator
            const float other = level * second.pass(waves[1][i], tuning);
            right = 0.35F * left + 0.9F * other;
            left = 0.9F * left + 0.35F * other;
        }
        buses.dry[i].left += pan.left * left;
        buses.dry[i].right += pan.right * right;
        buses.echo[i] += echo * (left + right);
        buses.room[i] += room * (left + right);
    }
    m_oscillators[0].filter = first;
    m_oscillators[1].filter = second;
}

} // namespace quadwell::music
