#include "ui/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace quadwell {
namespace {

/// Leaves ordinary levels alone and rounds off the rest below full scale.
float limited(float sample)
{
    constexpr float knee = 0.8F;
    constexpr float room = 0.15F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

} // namespace

Mixer::Mixer(music::Repertoire repertoire)
    : m_music(std::move(repertoire))
{
}

void Mixer::play(Cue cue)
{
    m_effects.play(cue, m_music.key() ? m_music.key()->pentatonicShift() : 0);
    m_music.duck(duckingOf(cue.sound));
}

void Mixer::setGains(float effects, float music)
{
    m_effectsGain = {m_effects.silent() ? effects : m_effectsGain.current, effects};
    m_musicGain = {m_music.asleep() ? music : m_musicGain.current, music};
}

float Mixer::Gain::next()
{
    constexpr float step = 1.0F / (20 * kFramesPerMs);
    return current = std::clamp(target, current - step, current + step);
}

void Mixer::render(std::span<Frame> frames)
{
    m_music.render(frames);
    while (!frames.empty()) {
        Block block{};
        const std::span effects = std::span(block).first(std::min(block.size(), frames.size()));
        m_effects.render(effects);
        for (std::size_t i = 0; i < effects.size(); ++i) {
            const float music = m_musicGain.next();
            const float effect = m_effectsGain.next();
            frames[i] = {limited(music * frames[i].left + effect * effects[i].left),
                         limited(music * frames[i].right + effect * effects[i].right)};
        }
        frames = frames.subspan(effects.size());
    }
}

} // namespace quadwell
