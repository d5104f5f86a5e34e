#include "ui/music/score_text.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <sstream>

namespace quadwell::music {
namespace {

template <class Number>
Number numberIn(const Word &word, Number lowest, Number highest, const char *kind)
{
    Number value{};
    const char *end = std::to_address(word.text.end());
    const auto [stop, error] = std::from_chars(std::to_address(word.text.begin()), end, value);
    if (error == std::errc() && stop == end && value >= lowest && value <= highest)
        return value;
    std::ostringstream complaint;
    complaint << "is not a " << kind << " from " << lowest << " to " << highest;
    word.fail(complaint.str());
}

/// From -1 for C flat to 12 for B sharp.
std::optional<int> semitonesAboveC(std::string_view name)
{
    if (name.empty() || !std::isalpha(static_cast<unsigned char>(name[0])))
        return {};
    const auto letter = static_cast<char>(std::tolower(name[0]));
    const std::size_t natural = std::string_view("c.d.ef.g.a.b").find(letter);
    const std::string_view sign = name.substr(1);
    if (natural == std::string_view::npos || !(sign.empty() || sign == "#" || sign == "b"))
        return {};
    return int(natural) + int(sign == "#") - int(sign == "b");
}

} // namespace

ScoreError::ScoreError(int line, const std::string &message)
    : std::runtime_error("line " + std::to_string(line) + ": " + message)
{
}

void Word::fail(const std::string &complaint) const
{
    throw ScoreError(line, '"' + std::string(text) + "\" " + complaint);
}

std::pair<Word, Word> Word::split(char separator) const
{
    const std::size_t at = std::min(text.find(separator), text.size());
    return {{text.substr(0, at), line}, {text.substr(std::min(at + 1, text.size())), line}};
}

float Word::number(float lowest, float highest) const
{
    return numberIn(*this, lowest, highest, "number");
}

int Word::wholeNumber(int lowest, int highest) const
{
    return numberIn(*this, lowest, highest, "whole number");
}

int Word::oneOf(std::span<const std::string_view> names) const
{
    if (const auto found = std::ranges::find(names, text); found != names.end())
        return static_cast<int>(found - names.begin());
    std::string complaint = "is not one of:";
    for (const std::string_view name : names)
        complaint.append(" ").append(name);
    fail(complaint);
}

int Word::pitchClass() const
{
    const auto semitones = semitonesAboveC(text);
    if (!semitones)
        fail("is not the name of a note, such as f# or bb");
    return (*semitones + 12) % 12;
}

int Word::pitch() const
{
    const auto semitones = semitonesAboveC(text.substr(0, text.size() - 1));
    if (!semitones || text.back() < '1' || text.back() > '7')
        fail("is not a note from c1 to b7, such as f#4");
    return 12 * (text.back() - '0' + 1) + *semitones;
}

std::vector<Words> linesOf(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r";
    std::vector<Words> lines;
    for (Word rest{text, 1}; !rest.text.empty(); ++rest.line) {
        const auto [line, next] = rest.split('\n');
        rest = next;
        Words words;
        std::size_t start = line.text.find_first_not_of(blanks);
        while (start != std::string_view::npos && line.text[start] != '#') {
            const std::size_t end = line.text.find_first_of(blanks, start);
            words.push_back({line.text.substr(start, end - start), line.line});
            start = line.text.find_first_not_of(blanks, end);
        }
        if (!words.empty())
            lines.push_back(std::move(words));
    }
    return lines;
}

} // namespace quadwell::music
