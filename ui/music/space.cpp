#include "ui/music/space.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace quadwell::music {
namespace {

// Primes, so that no two reflections keep falling together.
constexpr std::array kWallDelays{1427U, 1783U, 1973U, 2311U, 2719U, 3169U, 3571U, 4001U};
constexpr std::array kDiffuserDelays{149U, 383U, 557U};
constexpr float kEchoFeedback = 0.5F;
constexpr float kNoDenormals = 1e-18F; // a tail that decays into denormals is very slow

} // namespace

Space::Space()
{
    for (Line &line : m_echoes)
        line.samples.resize(std::bit_ceil(unsigned{kLongestEcho * kFramesPerMs}));
    for (Line &line : m_diffusers)
        line.samples.resize(std::bit_ceil(kDiffuserDelays.back()));
    for (Line &line : m_walls)
        line.samples.resize(std::bit_ceil(kWallDelays.back()));
}

void Space::setEcho(double ms)
{
    m_wantedDelay = static_cast<unsigned>(std::min<double>(ms, kLongestEcho) * kFramesPerMs);
}

void Space::setRoom(float seconds)
{
    for (int wall = 0; wall < kWalls; ++wall)
        m_wantedGains[wall] = std::pow(0.001F, float(kWallDelays[wall]) / (seconds * kSampleRate));
}

void Space::apply(Buses &buses)
{
    if (m_oldShare <= 0 && m_delay != m_wantedDelay) {
        m_oldDelay = m_delay;
        m_delay = m_wantedDelay;
        m_oldShare = 1;
    }
    for (int wall = 0; wall < kWalls; ++wall)
        m_wallGains[wall] += 0.02F * (m_wantedGains[wall] - m_wallGains[wall]);
    for (int i = 0; i < kFramesPerMs; ++i, ++m_time) {
        const Frame near = echo(buses.echo[i] + kNoDenormals);
        const Frame far = reverb(buses.room[i] + 0.2F * (near.left + near.right));
        buses.dry[i].left += near.left + far.left;
        buses.dry[i].right += near.right + far.right;
    }
}

void Space::clear()
{
    const auto wipe = [](auto &lines) {
        for (Line &line : lines)
            std::ranges::fill(line.samples, 0.0F);
    };
    wipe(m_echoes);
    wipe(m_diffusers);
    wipe(m_walls);
    m_wallTones = {};
    m_echoTone = m_rumble = 0;
}

Frame Space::echo(float input)
{
    m_oldShare = std::max(0.0F, m_oldShare - 1.0F / (50 * kFramesPerMs));
    const auto heard = [this](Line &line) {
        const float current = line.at(m_time - m_delay);
        return current + m_oldShare * (line.at(m_time - m_oldDelay) - current);
    };
    const Frame output{heard(m_echoes[0]), heard(m_echoes[1])};
    m_echoTone += 0.35F * (input + kEchoFeedback * output.right - m_echoTone);
    m_echoes[0].at(m_time) = m_echoTone;
    m_echoes[1].at(m_time) = 0.7F * output.left;
    return output;
}

Frame Space::reverb(float input)
{
    m_rumble += 0.03F * (input - m_rumble); // bass in a reverb is mud
    float diffuse = input - m_rumble + kNoDenormals;
    for (std::size_t i = 0; i < m_diffusers.size(); ++i) {
        const float delayed = m_diffusers[i].at(m_time - kDiffuserDelays[i]);
        const float stored = m_diffusers[i].at(m_time) = diffuse + 0.6F * delayed;
        diffuse = delayed - 0.6F * stored;
    }
    std::array<float, kWalls> &tones = m_wallTones;
    float sum = 0;
    for (int wall = 0; wall < kWalls; ++wall) {
        const float heard = m_wallGains[wall] * m_walls[wall].at(m_time - kWallDelays[wall]);
        tones[wall] += 0.6F * (heard - tones[wall]);
        sum += tones[wall];
    }
    // A Householder reflection: every wall feeds every other, and no energy is gained.
    for (int wall = 0; wall < kWalls; ++wall) {
        m_walls[wall].at(m_time) =
            tones[(wall + 3) % kWalls] - sum * (2.0F / kWalls) + (wall % 2 ? diffuse : -diffuse);
    }
    return {0.35F * (tones[0] - tones[3] + tones[4] - tones[7]),
            0.35F * (tones[1] - tones[2] + tones[5] - tones[6])};
}

} // namespace quadwell::music
