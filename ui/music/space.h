#pragma once

#include "ui/music/frame.h"

#include <vector>

namespace quadwell::music {

/// What the voices add up to in one block.
struct Buses {
    Block dry{};
    std::array<float, kFramesPerMs> echo{};
    std::array<float, kFramesPerMs> room{};
};

/// An echo that bounces from ear to ear, and a reverb.
class Space {
public:
    static constexpr int kLongestEcho = 1300; ///< ms

    Space();

    /// A new time of either kind is faded in, as a jump would click.
    void setEcho(double ms);
    void setRoom(float seconds);
    /// Adds both effects to the dry bus.
    void apply(Buses &buses);
    void clear();

private:
    static constexpr int kWalls = 8;

    /// A ring whose size is a power of two.
    struct Line {
        float &at(unsigned time) { return samples[time & (samples.size() - 1)]; }

        std::vector<float> samples;
    };

    Frame echo(float input);
    Frame reverb(float input);

    std::array<Line, 2> m_echoes;
    std::array<Line, 3> m_diffusers;
    std::array<Line, kWalls> m_walls;
    std::array<float, kWalls> m_wantedGains{};
    std::array<float, kWalls> m_wallGains{};
    std::array<float, kWalls> m_wallTones{};
    float m_echoTone = 0;
    float m_rumble = 0;
    unsigned m_time = 0;
    unsigned m_wantedDelay = 1;
    unsigned m_delay = 1;
    unsigned m_oldDelay = 1;
    float m_oldShare = 0;
};

} // namespace quadwell::music
