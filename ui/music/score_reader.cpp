#include "ui/music/score_reader.h"

#include "ui/music/instrument_reader.h"
#include "ui/music/part_reader.h"

#include <algorithm>
#include <array>
#include <map>

namespace quadwell::music {
namespace {

using Arguments = std::span<const Word>;
template <class Value>
using Named = std::map<std::string_view, Value>;

constexpr std::string_view kChords = "chords";

struct Section {
    Word name;
    Named<WrittenBars> parts;     ///< By voice, and the chords.
    Named<WrittenBars> inherited; ///< Those that it has not written itself.
};

template <class Value>
const Value &lookUp(const Named<Value> &all, const Word &name, const std::string &kind)
{
    const auto found = all.find(name.text);
    if (found == all.end())
        name.fail("is not a " + kind + " of this score");
    return found->second;
}

Key keyOf(Arguments words)
{
    // Each is the major scale, begun this many semitones up.
    constexpr std::array<std::string_view, 5> modes{"major", "dorian", "lydian", "mixolydian",
                                                    "minor"};
    constexpr std::array starts{0, 2, 5, 7, 9};
    Key key{.tonic = words[0].pitchClass()};
    const int major = key.tonic + 12 - starts[words[1].oneOf(modes)];
    for (const int step : {0, 2, 4, 5, 7, 9, 11})
        key.scale.set((major + step) % 12);
    for (const Word &word : words.subspan(2))
        key.borrowed.set(word.pitchClass());
    return key;
}

class ScoreReader {
public:
    void readLine(const Words &line)
    {
        const Word &first = line.front();
        const Arguments rest = Arguments(line).subspan(1);
        if (rest.empty())
            first.fail("needs something after it");
        if (readHeading(first, rest) || readDefinition(first, rest))
            return;
        if (first.text != kChords && !m_voices.contains(first.text))
            first.fail("is neither a keyword nor a voice");
        if (m_section == nullptr)
            first.fail("belongs in a section");
        m_section->inherited.erase(first.text);
        if (rest.front().text != "off")
            addBars(m_section->parts[first.text], rest);
    }

    Score finish(int lastLine)
    {
        if (m_loop.empty() || m_score.key.scale.none())
            throw ScoreError(lastLine, "the score needs a key line and a loop line");
        Named<std::vector<Bar>> written;
        for (const auto &[name, section] : m_sections)
            written[name] = barsOf(section);
        const auto play = [&](const Words &names) {
            for (const Word &name : names)
                std::ranges::copy(lookUp(written, name, "section"), back_inserter(m_score.bars));
        };
        play(m_intro);
        m_score.loopStart = static_cast<int>(m_score.bars.size());
        play(m_loop);
        m_score.win = written["win"];
        m_score.lose = written["lose"];
        return m_score;
    }

private:
    static Arguments atLeast(std::size_t count, Arguments words, const std::string &example)
    {
        if (words.size() < count)
            words.back().fail("needs more after it, as in: " + example);
        return words;
    }

    static const Word &only(Arguments words)
    {
        if (words.size() > 1)
            words[1].fail("is one word too many");
        return words[0];
    }

    bool readHeading(const Word &keyword, Arguments rest)
    {
        const std::string_view name = keyword.text;
        if (name == "title")
            m_score.title.assign(rest.front().text.begin(), rest.back().text.end());
        else if (name == "key")
            m_score.key = keyOf(atLeast(2, rest, "key F major"));
        else if (name == "tempo")
            m_score.tempo = only(rest).number(40, 240);
        else if (name == "beats")
            m_score.beatsPerBar = only(rest).wholeNumber(2, 7);
        else if (name == "swing")
            m_score.swing = only(rest).number(0, 0.5F);
        else if (name == "gain")
            m_score.gain = only(rest).number(-24, 24);
        else if (name == "echo")
            m_score.echoSteps = only(rest).number(1, 16);
        else if (name == "room")
            m_score.room = only(rest).number(0.1F, 8);
        else if (name == "intro")
            m_intro.insert(m_intro.end(), rest.begin(), rest.end());
        else if (name == "loop")
            m_loop.insert(m_loop.end(), rest.begin(), rest.end());
        else
            return false;
        return true;
    }

    bool readDefinition(const Word &keyword, Arguments rest)
    {
        if (keyword.text == "voice")
            readVoice(rest);
        else if (keyword.text == "chord")
            readChord(atLeast(3, rest, "chord F f2 a3 c4 f4"));
        else if (keyword.text == "phrase")
            addBars(m_phrases[rest[0].text], atLeast(2, rest, "phrase tune c5:16").subspan(1));
        else if (keyword.text == "section")
            readSection(rest);
        else
            return false;
        return true;
    }

    void readVoice(Arguments words)
    {
        const auto [voice, added] =
            m_voices.emplace(words[0].text, static_cast<int>(m_score.instruments.size()));
        if (added)
            m_score.instruments.push_back({.name = std::string(words[0].text)});
        readSettings(m_score.instruments[voice->second], words.subspan(1));
    }

    void readChord(Arguments words)
    {
        Chord chord{pitchIn(m_score.key, words[1])};
        for (const Word &word : words.subspan(2))
            chord.voicing.push_back(pitchIn(m_score.key, word));
        if (!m_chords.emplace(words[0].text, chord).second)
            words[0].fail("is a chord already");
    }

    void readSection(Arguments words)
    {
        Section section{words[0]};
        if (words.size() > 1) {
            if (words.size() != 3 || words[1].text != "from")
                words[1].fail("should be: from SECTION");
            section.inherited = partsOf(lookUp(m_sections, words[2], "section"));
        }
        const auto [place, added] = m_sections.emplace(words[0].text, std::move(section));
        if (!added)
            words[0].fail("is a section already");
        m_section = &place->second;
    }

    void addBars(WrittenBars &bars, Arguments words) const
    {
        bool barOpen = false;
        for (const Word &word : words) {
            const bool wholeBars = word.text == "%" || word.text.starts_with('@');
            if (wholeBars) {
                const WrittenBars more = barsFor(word, bars);
                bars.insert(bars.end(), more.begin(), more.end());
            } else if (word.text != "|") {
                (barOpen ? bars.back() : bars.emplace_back()).push_back(word);
            }
            barOpen = !wholeBars && word.text != "|";
        }
        if (bars.empty())
            words.front().fail("is an empty bar");
    }

    WrittenBars barsFor(const Word &word, const WrittenBars &before) const
    {
        if (word.text != "%")
            return lookUp(m_phrases, word.split('@').second, "phrase");
        if (before.empty())
            word.fail("has no bar before it to repeat");
        return {before.back()};
    }

    static Named<WrittenBars> partsOf(const Section &section)
    {
        Named<WrittenBars> parts = section.parts;
        parts.insert(section.inherited.begin(), section.inherited.end());
        return parts;
    }

    std::vector<Bar> barsOf(const Section &section) const
    {
        Named<WrittenBars> parts = partsOf(section);
        const auto chords = parts.extract(kChords);
        if (!chords)
            section.name.fail("needs a chords line");
        std::vector<const Chord *> harmony;
        for (const Words &bar : chords.mapped()) {
            for (int step = 0; step < m_score.stepsPerBar(); ++step) {
                const Word &name = bar[step * bar.size() / m_score.stepsPerBar()];
                harmony.push_back(&lookUp(m_chords, name, "chord"));
            }
        }
        std::vector<Bar> bars(chords.mapped().size());
        for (const auto &[voice, written] : parts)
            readPart(m_score, m_voices.at(voice), written, harmony, bars);
        return bars;
    }

    Score m_score;
    Named<int> m_voices;
    Named<Chord> m_chords;
    Named<WrittenBars> m_phrases;
    Named<Section> m_sections;
    Section *m_section = nullptr;
    Words m_intro;
    Words m_loop;
};

} // namespace

Score readScore(std::string_view text)
{
    const std::vector<Words> lines = linesOf(text);
    ScoreReader reader;
    for (const Words &line : lines)
        reader.readLine(line);
    return reader.finish(lines.empty() ? 1 : lines.back().front().line);
}

} // namespace quadwell::music
