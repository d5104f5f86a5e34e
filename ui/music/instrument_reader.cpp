#include "ui/music/instrument_reader.h"

#include <algorithm>
#include <array>

namespace quadwell::music {
namespace {

struct Knob {
    std::string_view name;
    float Instrument::*value;
    float lowest;
    float highest;
};

constexpr auto kKnobs = std::to_array<Knob>({
    {"drum", &Instrument::drum, 20, 8000},
    {"detune", &Instrument::detune, 0, 50},
    {"fm", &Instrument::fm, 0, 8},
    {"noise", &Instrument::noise, 0, 1},
    {"drop", &Instrument::drop, -12, 48},
    {"vibrato", &Instrument::vibrato, 0, 100},
    {"cutoff", &Instrument::cutoff, 20, 20'000},
    {"resonance", &Instrument::resonance, 0, 1},
    {"sweep", &Instrument::sweep, -6, 6},
    {"fall", &Instrument::fall, 1, 20'000},
    {"attack", &Instrument::attack, 1, 5000},
    {"decay", &Instrument::decay, 1, 20'000},
    {"sustain", &Instrument::sustain, 0, 1},
    {"release", &Instrument::release, 10, 5000},
    {"gate", &Instrument::gate, 0.1F, 4},
    {"level", &Instrument::level, -60, 0},
    {"pan", &Instrument::pan, -1, 1},
    {"pump", &Instrument::pump, 0, 1},
    {"echo", &Instrument::echo, 0, 1},
    {"room", &Instrument::room, 0, 1},
});

constexpr std::array<std::string_view, kWaveformCount> kWaves{"sine",  "triangle", "saw",  "square",
                                                              "pulse", "thin",     "organ"};
constexpr std::array<std::string_view, 3> kFilters{"low", "band", "high"};

void readSetting(Instrument &instrument, const Word &name, const Word &value)
{
    if (const auto knob = std::ranges::find(kKnobs, name.text, &Knob::name); knob != kKnobs.end())
        instrument.*knob->value = value.number(knob->lowest, knob->highest);
    else if (name.text == "wave")
        instrument.wave = static_cast<Waveform>(value.oneOf(kWaves));
    else if (name.text == "filter")
        instrument.filter = static_cast<Filter>(value.oneOf(kFilters));
    else if (name.text == "octave")
        instrument.octave = value.wholeNumber(-1, 2);
    else if (name.text == "ratio")
        instrument.ratio = value.wholeNumber(1, 16);
    else if (name.text == "layer" && value.text == "danger")
        instrument.dangerOnly = true;
    else if (name.text == "layer")
        instrument.layer = value.wholeNumber(1, kLayers);
    else
        name.fail("is not a setting of a voice");
}

} // namespace

void readSettings(Instrument &instrument, std::span<const Word> settings)
{
    for (const Word &setting : settings) {
        const auto [name, value] = setting.split('=');
        readSetting(instrument, name, value);
        if (instrument.fm > 0 && instrument.wave != Waveform::Sine)
            setting.fail("would alias: fm needs wave=sine");
        if (instrument.drum > 0 && instrument.sustain > 0)
            setting.fail("would never end: a drum has no sustain");
    }
}

} // namespace quadwell::music
