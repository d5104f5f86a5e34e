#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

namespace quadwell::music {

inline constexpr int kLayers = 4;
inline constexpr int kStepsPerBeat = 4;

enum class Waveform : std::uint8_t { Sine, Triangle, Saw, Square, Pulse, Thin, Organ };
inline constexpr int kWaveformCount = static_cast<int>(Waveform::Organ) + 1;

enum class Filter : std::uint8_t { Low, Band, High };

/// How one part sounds, and when it plays. docs/music.md explains each value.
struct Instrument {
    std::string name;
    Waveform wave = Waveform::Sine;
    Filter filter = Filter::Low;
    int layer = 1;
    bool dangerOnly = false;
    float drum = 0; ///< Hz; 0 for an instrument that plays pitches.
    int octave = 0;
    float detune = 0; ///< Cents
    float fm = 0;
    int ratio = 1;
    float noise = 0;
    float drop = 0;    ///< Semitones
    float vibrato = 0; ///< Cents
    float cutoff = 18'000;
    float resonance = 0;
    float sweep = 0; ///< Octaves
    float fall = 300;
    float attack = 2;
    float decay = 500;
    float sustain = 0;
    float release = 100;
    float gate = 0.95F;
    float level = -20; ///< dB
    float pan = 0;
    float pump = 0;
    float echo = 0;
    float room = 0;
};

/// Pitches are MIDI numbers: 60 is middle C. Pitch classes count from C.
struct Key {
    int tonic = 0;
    std::bitset<12> scale;
    std::bitset<12> borrowed;

    bool inScale(int pitch) const { return scale[pitch % 12]; }
    bool allows(int pitch) const { return inScale(pitch) || borrowed[pitch % 12]; }
    /// The shortest move, in semitones, that puts C major pentatonic into this key.
    int pentatonicShift() const
    {
        const int root = inScale(tonic + 4) ? tonic : tonic + 3;
        return (root + 6) % 12 - 6;
    }
};

struct Note {
    int instrument = 0;
    int step = 0;   ///< In its bar.
    int length = 0; ///< Steps
    int pitch = 0;  ///< 0 on a drum.
    float force = 1;

    bool operator==(const Note &) const = default;
};

using Bar = std::vector<Note>;

/// A piece, with every repeat and chord written out.
struct Score {
    std::string title;
    Key key;
    float tempo = 120;
    int beatsPerBar = 4;
    float swing = 0;
    float gain = 0; ///< dB
    float echoSteps = 3;
    float room = 1.5F; ///< Seconds that the reverb takes to die.
    std::vector<Instrument> instruments;
    std::vector<Bar> bars; ///< The intro, then the loop.
    int loopStart = 0;
    std::vector<Bar> win;
    std::vector<Bar> lose;

    int stepsPerBar() const { return beatsPerBar * kStepsPerBeat; }
    double msPerStep() const { return 60'000.0 / tempo / kStepsPerBeat; }
    /// From the start to that bar, when there is no danger.
    double msTo(std::size_t bar) const { return msPerStep() * stepsPerBar() * double(bar); }
};

} // namespace quadwell::music
