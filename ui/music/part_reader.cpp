#include "ui/music/part_reader.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace quadwell::music {
namespace {

constexpr float kAccent = 1.25F;
constexpr float kSoft = 0.55F;

/// The note of the chord that is nearest to this many semitones above its bass.
int chordNoteNear(const Chord &chord, int interval)
{
    int best = 12;
    for (const int pitch : chord.voicing) {
        const int above = (pitch % 12 - chord.bass % 12 + 12) % 12;
        if (std::abs(above - interval) < std::abs(best - interval))
            best = above;
    }
    return chord.bass + best;
}

class PartReader {
public:
    PartReader(const Score &score, int instrument, std::span<const Chord *const> harmony)
        : m_score(score)
        , m_instrument(instrument)
        , m_harmony(harmony)
    {
    }

    void readBar(const Words &words)
    {
        const int start = m_time;
        for (const Word &word : words) {
            if (m_score.instruments[m_instrument].drum > 0)
                readHits(word);
            else
                readNote(word);
        }
        if (m_time - start != m_score.stepsPerBar()) {
            words.front().fail("starts a bar of " + std::to_string(m_time - start) + " steps, not "
                               + std::to_string(m_score.stepsPerBar()));
        }
    }

    /// Their steps count from the start of the section.
    const std::vector<Note> &notes() const { return m_notes; }

private:
    void readHits(const Word &word)
    {
        constexpr std::array forces{kAccent, 1.0F, kSoft};
        for (const char hit : word.text) {
            if (const auto kind = std::string_view("Xxo").find(hit); kind < forces.size())
                m_notes.push_back({m_instrument, m_time, 1, 0, forces[kind]});
            else if (hit != '.')
                word.fail("is not a drum pattern of X, x, o and dots");
            ++m_time;
        }
    }

    void readNote(const Word &word)
    {
        auto [name, length] = word.split(':');
        if (name.text != word.text)
            m_length = length.wholeNumber(1, m_score.stepsPerBar());
        if (m_length == 0)
            word.fail("needs a length, such as :4");
        const float force = name.text.ends_with('!')   ? kAccent
                            : name.text.ends_with('?') ? kSoft
                                                       : 1;
        if (force != 1)
            name.text.remove_suffix(1);
        if (name.text == "-") {
            for (std::size_t i = m_lastStruck; i < m_notes.size(); ++i)
                m_notes[i].length += m_length;
        } else {
            m_lastStruck = m_notes.size();
            const int shift = 12 * m_score.instruments[m_instrument].octave;
            for (const int pitch : pitchesOf(name))
                m_notes.push_back({m_instrument, m_time, m_length, pitch + shift, force});
        }
        m_time += m_length;
    }

    std::vector<int> pitchesOf(const Word &name) const
    {
        const Chord &chord = chordAt(m_time);
        const char sign = name.text.size() == 1 ? name.text[0] : '\0';
        if (sign >= '1' && sign <= '9') {
            const auto [octaves, index] = std::div(sign - '1', int(chord.voicing.size()));
            return {chord.voicing[index] + 12 * octaves};
        }
        switch (sign) {
        case 'r':
            return {};
        case '*':
            return chord.voicing;
        case 'R':
            return {chord.bass};
        case 'T':
            return {chordNoteNear(chord, 4)};
        case 'V':
            return {chordNoteNear(chord, 7)};
        case 'O':
            return {chord.bass + 12};
        case 'N':
            return {approach(chord.bass, chordAt(m_time + m_length).bass)};
        default:
            return {pitchIn(m_score.key, name)};
        }
    }

    /// The scale's next note to `target`, on the side that the bass comes from if there is room.
    int approach(int from, int target) const
    {
        const auto beside = [&](int direction) {
            int pitch = target + direction;
            while (!m_score.key.inScale(pitch))
                pitch += direction;
            return pitch;
        };
        const int side = from > target ? 1 : -1;
        return beside(side) == from ? beside(-side) : beside(side);
    }

    const Chord &chordAt(int time) const
    {
        return *m_harmony[std::min<std::size_t>(time, m_harmony.size() - 1)];
    }

    const Score &m_score;
    int m_instrument;
    std::span<const Chord *const> m_harmony;
    std::vector<Note> m_notes;
    std::size_t m_lastStruck = 0;
    int m_time = 0;
    int m_length = 0;
};

} // namespace

int pitchIn(const Key &key, const Word &word)
{
    const int pitch = word.pitch();
    if (!key.allows(pitch))
        word.fail("is not in the key; to borrow it, add it to the key line");
    return pitch;
}

void readPart(const Score &score, int instrument, const WrittenBars &written,
              std::span<const Chord *const> harmony, std::vector<Bar> &bars)
{
    if (bars.size() % written.size() != 0) {
        written.back().front().fail("ends a part of " + std::to_string(written.size())
                                    + " bars, which does not fit a section of "
                                    + std::to_string(bars.size()));
    }
    PartReader reader(score, instrument, harmony);
    for (std::size_t bar = 0; bar < bars.size(); ++bar)
        reader.readBar(written[bar % written.size()]);
    for (Note note : reader.notes()) {
        const auto [bar, step] = std::div(note.step, score.stepsPerBar());
        note.step = step;
        bars[bar].push_back(note);
    }
}

} // namespace quadwell::music
