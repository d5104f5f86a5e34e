#pragma once

#include "tests/audio/meter.h"
#include "ui/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace quadwell::test {

/// The left ear's samples, and what can be measured on an effect. Times are in milliseconds.
struct Wave {
    std::vector<float> samples;

    static Wave of(Mixer &mixer, int length)
    {
        Frames frames(length * kFramesPerMs);
        mixer.render(frames);
        return of(frames);
    }

    static Wave of(Excerpt frames)
    {
        Wave wave;
        for (const Frame &frame : frames)
            wave.samples.push_back(frame.left);
        return wave;
    }

    static Wave of(Cue cue)
    {
        Mixer mixer;
        mixer.play(cue);
        return of(mixer, 2000);
    }

    int onset() const { return timeOf(std::ranges::find_if(samples, audible) - samples.begin()); }

    int end() const
    {
        return timeOf(samples.rend() - std::find_if(samples.rbegin(), samples.rend(), audible));
    }

    float peak() const
    {
        float most = 0;
        for (const float sample : samples)
            most = std::max(most, std::abs(sample));
        return most;
    }

    /// In hertz, by upward zero crossings in the first 100 ms.
    int pitch() const
    {
        const int first = onset() * kSampleRate / 1000 + 1;
        int crossings = 0;
        for (int i = first; i < first + kSampleRate / 10; ++i)
            crossings += int(samples[i - 1] <= 0 && samples[i] > 0);
        return crossings * 10;
    }

private:
    static bool audible(float sample) { return std::abs(sample) > 1e-4F; }
    static int timeOf(std::ptrdiff_t index) { return static_cast<int>(index * 1000 / kSampleRate); }
};

} // namespace quadwell::test
