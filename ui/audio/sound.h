#pragma once

#include <cstdint>
#include <span>

namespace quadwell {

/// The sounds up to Lock are the small ones that every piece makes.
enum class Sound : std::uint8_t {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    Single,
    Double,
    Triple,
    Quad,
    Spin,
    SpinClear,
    BackToBack,
    Combo,
    LongCombo,
    PerfectClear,
    LevelUp,
    PassedBest,
    Countdown,
    Go,
    Danger,
    Garbage,
    GameOver,
    Finish,
    Record,
};
inline constexpr int kSoundCount = static_cast<int>(Sound::Record) + 1;

/// A sound to play, raised by some steps of the scale.
struct Cue {
    Sound sound = Sound::Move;
    int steps = 0;

    bool operator==(const Cue &) const = default;
};

enum class Timbre : std::uint8_t { Wood, Bell, Thump, Flute, Horn, Swoop };

struct Note {
    Timbre timbre = Timbre::Bell;
    int degree = 0; ///< Steps of the scale above middle C; five make an octave.
    int start = 0;  ///< ms
    int length = 0; ///< ms
    float level = 0;
};

std::span<const Note> notesOf(Sound sound);
/// For how many ms the music makes room for it; 0 for most.
int duckingOf(Sound sound);
/// In hertz. The scale is C major pentatonic, in which no two notes clash, moved by `shift`
/// semitones into the music's key.
float frequencyOf(int degree, int shift);

} // namespace quadwell
