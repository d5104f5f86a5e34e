#include "ui/music/wavetables.h"

#include <cmath>
#include <numbers>

namespace quadwell::music {
namespace {

constexpr int kTables = 9; // table n holds 2^n harmonics
constexpr float kPi = std::numbers::pi_v<float>;

float strengthOf(Waveform wave, int harmonic)
{
    constexpr std::array drawbars{0.8F, 0.45F, 0.3F, 0.16F, 0.0F, 0.08F, 0.0F, 0.05F};
    const auto n = static_cast<float>(harmonic);
    const auto pulse = [n](float width) { return std::sin(kPi * n * width) / n; };
    switch (wave) {
    case Waveform::Sine:
        return harmonic == 1 ? 1 : 0;
    case Waveform::Triangle:
        return pulse(0.5F) / n;
    case Waveform::Saw:
        return 0.8F / n;
    case Waveform::Square:
        return 0.9F * pulse(0.5F);
    case Waveform::Pulse:
        return pulse(0.25F);
    case Waveform::Thin:
        return 1.3F * pulse(0.125F);
    case Waveform::Organ:
        return harmonic <= int(drawbars.size()) ? drawbars[harmonic - 1] : 0;
    }
    return 0;
}

struct Tables {
    Tables()
    {
        constexpr int size = Wavetable::kSize;
        std::array<float, size> sine{};
        for (int i = 0; i < size; ++i)
            sine[i] = std::sin(2 * kPi * static_cast<float>(i) / size);
        for (int index = 0; index < kWaveformCount; ++index) {
            const auto wave = static_cast<Waveform>(index);
            // A pulse is a sum of cosines; as sines, the same harmonics would make a spike.
            const int start = wave >= Waveform::Square && wave <= Waveform::Thin ? size / 4 : 0;
            Wavetable sum{};
            int harmonic = 1;
            for (int table = 0; table < kTables; ++table) {
                for (; harmonic <= 1 << table; ++harmonic) {
                    const float strength = strengthOf(wave, harmonic);
                    for (int i = 0; i <= size; ++i)
                        sum.samples[i] += strength * sine[(start + i * harmonic) & (size - 1)];
                }
                all[index][table] = sum;
            }
        }
    }

    std::array<std::array<Wavetable, kTables>, kWaveformCount> all;
};

} // namespace

const Wavetable &wavetable(Waveform wave, float hertz)
{
    static const Tables tables;
    int table = kTables - 1;
    while (table > 0 && hertz * static_cast<float>(1 << table) > kHighestPartial)
        --table;
    return tables.all[static_cast<int>(wave)][table];
}

} // namespace quadwell::music
