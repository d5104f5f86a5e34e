#include "ui/music/band.h"

namespace quadwell::music {
namespace {

constexpr std::size_t kMaxVoices = 64;
constexpr float kDangerGate = 0.75F;
constexpr float kDangerRoom = 0.5F;

} // namespace

Band::Band()
{
    m_voices.reserve(kMaxVoices);
    wavetable(Waveform::Sine, 1); // builds the tables here, and not under the first note
}

void Band::begin(const Score &score)
{
    m_score = &score;
    turnTo(score.bars);
}

void Band::conclude(const std::vector<Bar> &ending)
{
    turnTo(ending);
}

void Band::turnTo(const std::vector<Bar> &bars)
{
    for (Voice &voice : m_voices)
        voice.damp();
    m_bars = &bars;
    m_bar = 0;
    m_step = 0;
    m_untilStep = 0;
}

void Band::rest()
{
    m_voices.clear();
    m_space.clear();
    m_step = 0;
    m_untilStep = 0;
}

Block Band::render()
{
    if (m_untilStep <= 0)
        playStep();
    m_untilStep -= 1;
    m_beatPulse = std::max(0.0F, m_beatPulse - 1.0F / 260);
    m_pump += 0.15F * (m_beatPulse + 1e-6F - m_pump);

    Buses buses;
    for (Voice &voice : m_voices)
        voice.render(buses, m_pump);
    std::erase_if(m_voices, [](const Voice &voice) { return voice.ended(); });
    m_space.apply(buses);
    return buses.dry;
}

double Band::msPerStep() const
{
    return m_score->msPerStep() / (m_danger ? kDangerTempo : 1);
}

void Band::playStep()
{
    if (m_step == 0)
        m_layers = m_wantedLayers;
    if (onBeat()) {
        m_danger = m_wantedDanger && !concluding();
        m_beatPulse = concluding() ? 0 : 1;
        m_space.setEcho(m_score->echoSteps * msPerStep());
        m_space.setRoom(m_score->room * (m_danger ? kDangerRoom : 1));
    }
    if (!done()) {
        for (const Note &note : (*m_bars)[m_bar]) {
            if (note.step == m_step)
                strike(note);
        }
    }
    m_untilStep += msPerStep() * (1 + (m_step % 2 == 0 ? m_score->swing : -m_score->swing));
    if (++m_step < m_score->stepsPerBar())
        return;
    m_step = 0;
    if (++m_bar == m_bars->size() && !concluding())
        m_bar = m_score->loopStart;
}

void Band::strike(const Note &note)
{
    const Instrument &instrument = m_score->instruments[note.instrument];
    if (instrument.layer > m_layers || (instrument.dangerOnly && !m_danger)
        || m_voices.size() == kMaxVoices)
        return;
    const double held = note.length * msPerStep() * instrument.gate * (m_danger ? kDangerGate : 1);
    m_seed = m_seed * 747'796'405 + 2'891'336'453;
    m_voices.emplace_back(instrument, note, std::max(1, static_cast<int>(held)),
                          std::pow(10.0F, m_score->gain / 20), m_seed);
}

} // namespace quadwell::music
