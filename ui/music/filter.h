#pragma once

#include "ui/music/frame.h"
#include "ui/music/score.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace quadwell::music {

/// A two-pole state-variable filter, which stays quiet and stable while its cutoff moves.
class TwoPole {
public:
    struct Tuning {
        Tuning() = default;
        Tuning(Filter filter, float hertz, float resonance)
        {
            const float damping = 1.414F - 1.3F * resonance;
            const float g = std::tan(std::numbers::pi_v<float>
                                     * std::clamp(hertz, 20.0F, 20'000.0F) / kSampleRate);
            a1 = 1 / (1 + g * (g + damping));
            a2 = g * a1;
            a3 = g * a2;
            dry = filter == Filter::High ? 1 : 0;
            band = filter == Filter::Band ? damping : -dry * damping;
            low = filter == Filter::Low ? 1 : -dry;
        }

        float a1 = 0, a2 = 0, a3 = 0;
        float dry = 0, band = 0, low = 0; ///< The mix that makes the output.
    };

    float pass(float input, const Tuning &tuning)
    {
        const float error = input - m_low;
        const float band = tuning.a1 * m_band + tuning.a2 * error;
        const float low = m_low + tuning.a2 * m_band + tuning.a3 * error;
        m_band = 2 * band - m_band;
        m_low = 2 * low - m_low;
        return tuning.dry * input + tuning.band * band + tuning.low * low;
    }

private:
    float m_band = 0;
    float m_low = 0;
};

} // namespace quadwell::music
