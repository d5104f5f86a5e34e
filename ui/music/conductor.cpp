#include "ui/music/conductor.h"

#include <utility>

namespace quadwell::music {
namespace {

using Phase = Scene::Phase;

constexpr float kPausedLevel = 0.5F;
constexpr float kDuckedLevel = 0.4F;
constexpr float kMuffledHertz = 650;

/// One block's move, at a pace that goes from 0 to 1 in `ms`.
float towards(float value, float target, float ms)
{
    return std::clamp(target, value - 1 / ms, value + 1 / ms);
}

} // namespace

Conductor::Conductor(Repertoire repertoire)
    : m_repertoire(std::move(repertoire))
{
}

const Score *Conductor::wantedScore() const
{
    return m_scene.tune ? &m_repertoire[static_cast<int>(*m_scene.tune)] : nullptr;
}

void Conductor::setScene(const Scene &scene)
{
    m_scene = scene;
    if (scene.startsMusic()) {
        m_band.setLayers(scene.layers);
        m_band.setDanger(scene.danger);
    }
    if (!m_asleep || !scene.startsMusic())
        return;
    m_asleep = false;
    m_duckFor = 0;
    m_duck = 1;
    m_muffle = 0;
    if (m_band.score() != wantedScore() || m_band.concluding()) {
        m_band.begin(*wantedScore());
        m_level = 1;
    }
}

void Conductor::changeOnBeat()
{
    const Score *score = wantedScore();
    if (m_scene.startsMusic()) {
        if (score != m_band.score() || m_band.concluding())
            m_band.begin(*score);
    } else if (score == m_band.score() && m_scene.phase != Phase::Paused && !m_band.concluding()) {
        m_band.conclude(m_scene.phase == Phase::Won ? score->win : score->lose);
    }
}

float Conductor::wantedLevel() const
{
    if (m_scene.startsMusic())
        return 1;
    if (m_scene.tune && m_scene.phase == Phase::Paused)
        return kPausedLevel * std::clamp(float(kPauseFade - m_pausedFor) / 2000, 0.0F, 1.0F);
    return wantedScore() == m_band.score() && !m_band.done() ? 1 : 0;
}

void Conductor::renderBlock()
{
    if (m_band.onBeat())
        changeOnBeat();
    m_block = m_band.render();

    const bool paused = m_scene.phase == Phase::Paused;
    m_pausedFor = paused ? m_pausedFor + 1 : 0;
    m_duckFor = std::max(0, m_duckFor - 1);
    float gain = m_level * m_duck;
    m_level = towards(m_level, wantedLevel(), m_band.done() && m_scene.tune ? 1200 : 200);
    m_duck = m_duckFor > 0 ? towards(m_duck, kDuckedLevel, 50) : towards(m_duck, 1, 800);
    const float slope = (m_level * m_duck - gain) / kFramesPerMs;
    float muffle = m_muffle;
    m_muffle = towards(m_muffle, paused ? 1 : 0, 300);
    const float muffleSlope = (m_muffle - muffle) / kFramesPerMs;

    static const TwoPole::Tuning tuning(Filter::Low, kMuffledHertz, 0);
    for (auto &[left, right] : m_block) {
        gain += slope;
        muffle += muffleSlope;
        left = gain * (left + muffle * (m_mufflers[0].pass(left, tuning) - left));
        right = gain * (right + muffle * (m_mufflers[1].pass(right, tuning) - right));
    }
    if (m_level == 0 && !m_scene.startsMusic()) {
        m_asleep = true;
        m_pausedFor = 0;
        m_band.rest();
    }
}

void Conductor::render(std::span<Frame> frames)
{
    for (Frame &frame : frames) {
        if (m_used == m_block.size() && !m_asleep) {
            renderBlock();
            m_used = 0;
        }
        frame = m_used < m_block.size() ? m_block[m_used++] : Frame{};
    }
}

} // namespace quadwell::music
