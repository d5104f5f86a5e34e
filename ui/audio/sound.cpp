#include "ui/audio/sound.h"

#include <array>
#include <cmath>
#include <vector>

namespace quadwell {
namespace {

using enum Timbre;
using Notes = std::vector<Note>;

/// Notes of one kind, `gap` ms apart; the last one rings for half as long again.
Notes run(Note note, int gap, std::initializer_list<int> degrees)
{
    Notes notes;
    for (const int degree : degrees) {
        note.degree = degree;
        notes.push_back(note);
        note.start += gap;
    }
    notes.back().length += note.length / 2;
    return notes;
}

Notes chord(Note note, std::initializer_list<int> degrees)
{
    Notes notes;
    for (const int degree : degrees) {
        note.degree = degree;
        notes.push_back(note);
    }
    return notes;
}

Notes together(std::initializer_list<Notes> parts)
{
    Notes notes;
    for (const Notes &part : parts)
        notes.insert(notes.end(), part.begin(), part.end());
    return notes;
}

Notes with(const Notes &notes, const Note &extra)
{
    return together({notes, {extra}});
}

// A sound that comes on top of another starts late, so that both are heard: a combo, level or
// perfect clear after its clear, a record after the end of the game.
Notes compose(Sound sound)
{
    switch (sound) {
    case Sound::Move:
        return {{Wood, 8, 0, 28, 0.07F}};
    case Sound::Turn:
        return {{Wood, 9, 0, 35, 0.08F}, {Wood, 11, 18, 45, 0.07F}};
    case Sound::Hold:
        return run({Flute, 0, 0, 70, 0.10F}, 50, {6, 3});
    case Sound::Drop:
        return {{Thump, -5, 0, 140, 0.30F}, {Wood, 3, 0, 40, 0.09F}};
    case Sound::Lock:
        return {{Thump, -2, 0, 80, 0.16F}};
    case Sound::Single:
        return run({Bell, 0, 0, 150, 0.09F}, 50, {5, 8});
    case Sound::Double:
        return run({Bell, 0, 0, 200, 0.12F}, 50, {5, 7, 8});
    case Sound::Triple:
        return run({Bell, 0, 0, 230, 0.15F}, 48, {5, 7, 8, 10});
    case Sound::Quad:
        return together({run({Bell, 0, 0, 320, 0.13F}, 45, {5, 7, 8, 10, 12, 13}),
                         chord({Horn, 0, 0, 620, 0.06F}, {0, 3, 7}),
                         {{Thump, -10, 0, 380, 0.16F}}});
    case Sound::Spin:
        return run({Flute, 0, 0, 80, 0.10F}, 28, {4, 6, 9, 11});
    case Sound::SpinClear:
        return with(run({Swoop, 0, 0, 260, 0.17F}, 110, {3, 8, 13}), {Horn, -2, 0, 480, 0.09F});
    case Sound::BackToBack:
        return together({chord({Horn, 0, 330, 100, 0.08F}, {3, 6, 8}),
                         chord({Horn, 0, 450, 380, 0.08F}, {5, 7, 10})});
    case Sound::Combo:
        return {{Wood, 5, 110, 220, 0.18F}};
    case Sound::LongCombo:
        return with(run({Wood, 0, 170, 130, 0.11F}, 42, {0, 2, 3, 5, 3, 5}),
                    {Horn, -5, 110, 380, 0.13F});
    case Sound::PerfectClear:
        return together({run({Bell, 0, 260, 380, 0.10F}, 65, {8, 10, 13, 12, 14, 13, 14, 15}),
                         chord({Horn, 0, 260, 330, 0.07F}, {1, 3, 6}),
                         chord({Horn, 0, 585, 1000, 0.06F}, {0, 3, 5, 7, 10}),
                         {{Thump, -10, 585, 500, 0.14F}}});
    case Sound::LevelUp:
        return together({run({Flute, 0, 240, 190, 0.15F}, 90, {3, 5, 7, 8, 10}),
                         chord({Flute, 0, 600, 520, 0.09F}, {0, 7})});
    case Sound::PassedBest:
        return with(run({Horn, 0, 200, 120, 0.17F}, 105, {8, 8, 8, 10, 8}),
                    {Horn, 12, 760, 620, 0.17F});
    case Sound::Countdown:
        return {{Bell, 3, 0, 220, 0.20F}};
    case Sound::Go:
        return {{Bell, 5, 0, 420, 0.16F}, {Bell, 10, 0, 420, 0.12F}};
    case Sound::Danger:
        return run({Flute, 0, 60, 140, 0.16F}, 170, {1, -1});
    case Sound::Garbage:
        return run({Thump, 0, 40, 110, 0.20F}, 60, {-6, -4, -3});
    case Sound::GameOver:
        return with(run({Bell, 0, 0, 400, 0.17F}, 140, {7, 5, 4, 2}), {Flute, -1, 420, 700, 0.14F});
    case Sound::Finish:
        return with(run({Bell, 0, 0, 400, 0.15F}, 110, {3, 5, 7, 8, 10}),
                    {Flute, 0, 440, 650, 0.12F});
    case Sound::Record:
        return with(run({Bell, 0, 750, 400, 0.14F}, 95, {8, 8, 10, 12, 10, 13}),
                    {Flute, 5, 1225, 600, 0.10F});
    }
    return {};
}

} // namespace

std::span<const Note> notesOf(Sound sound)
{
    static const auto scores = [] {
        std::array<Notes, kSoundCount> all;
        for (int i = 0; i < kSoundCount; ++i)
            all[i] = compose(static_cast<Sound>(i));
        return all;
    }();
    return scores[static_cast<int>(sound)];
}

int duckingOf(Sound sound)
{
    switch (sound) {
    case Sound::Quad:
    case Sound::SpinClear:
        return 400;
    case Sound::BackToBack:
    case Sound::LevelUp:
        return 700;
    case Sound::PerfectClear:
    case Sound::PassedBest:
        return 1200;
    default:
        return 0;
    }
}

float frequencyOf(int degree, int shift)
{
    constexpr float middleC = 261.626F;
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int step = (degree % 5 + 5) % 5;
    const int octave = (degree - step) / 5;
    return middleC * std::exp2(static_cast<float>(12 * octave + semitones[step] + shift) / 12);
}

} // namespace quadwell
