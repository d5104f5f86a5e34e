#include "engine/solver/pattern.h"

#include "engine/movegen/view.h"
#include "engine/rules/names.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

namespace quadwell {
namespace {

constexpr std::string_view kPatternSeparators = ", \t\r";

/// Reads one alternative, and keeps the first error.
class PatternReader {
public:
    explicit PatternReader(std::string_view text)
        : m_text(text)
    {
    }

    bool more()
    {
        m_at = std::min(m_text.size(), m_text.find_first_not_of(kPatternSeparators, m_at));
        return !error && m_at < m_text.size();
    }

    unsigned readTypes()
    {
        const std::size_t start = m_at;
        if (take("*"))
            return kWholeBag;
        if (!take("["))
            return readLetter();
        const bool others = take("^");
        unsigned types = 0;
        while (more() && m_text[m_at] != ']')
            types |= readLetter();
        if (!take("]"))
            fail(PatternError::Kind::UnclosedBracket, start);
        if (others)
            types ^= kWholeBag;
        if (types == 0)
            fail(PatternError::Kind::EmptyBracket, start);
        return types;
    }

    int readCount(int most)
    {
        if (take("!"))
            return most;
        if (!take("pP"))
            return 1;
        int count = 0;
        const char *end =
            std::from_chars(m_text.data() + m_at, std::to_address(m_text.end()), count).ptr;
        if (count < 1 || count > most)
            fail(PatternError::Kind::BadCount, m_at - 1);
        m_at = end - m_text.data();
        return count;
    }

    std::optional<PatternError> error;

private:
    bool take(std::string_view anyOf)
    {
        m_at = std::min(m_text.size(), m_text.find_first_not_of(' ', m_at));
        const bool found = m_at < m_text.size() && anyOf.find(m_text[m_at]) != anyOf.npos;
        m_at += found ? 1 : 0;
        return found;
    }

    unsigned readLetter()
    {
        const std::optional<PieceType> type = parsePieceType(m_text[m_at]);
        if (!type)
            fail(PatternError::Kind::NotAPiece, m_at);
        ++m_at;
        return type ? 1U << indexOf(*type) : 0;
    }

    void fail(PatternError::Kind kind, std::size_t position)
    {
        if (!error)
            error = {kind, int(position)};
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

std::string_view trimAlternative(std::string_view text)
{
    constexpr std::string_view whitespace = " \t\r";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(whitespace)));
    text = text.substr(0, text.find_last_not_of(whitespace) + 1);
    // The quotes of 'A;B' belong to different alternatives, so each is removed by itself.
    if (text.starts_with('\''))
        text.remove_prefix(1);
    if (text.ends_with('\''))
        text.remove_suffix(1);
    return text;
}

/// The error's position is relative to `text`.
std::variant<PatternAlternative, PatternError> parseAlternative(std::string_view text)
{
    if (std::ssize(text) > kMaxAlternativeLength)
        return PatternError{PatternError::Kind::AlternativeTooLong, kMaxAlternativeLength};
    PatternAlternative alternative;
    PatternReader reader(text);
    while (reader.more()) {
        const unsigned types = reader.readTypes();
        alternative.parts.push_back({types, reader.readCount(std::popcount(types))});
    }
    if (reader.error)
        return *reader.error;
    return alternative;
}

/// Returns an index with probability proportional to the alternative's size().
std::size_t drawAlternativeIndex(const std::vector<PatternAlternative> &alternatives,
                                 Random &random)
{
    std::vector<double> cumulativeSizes;
    cumulativeSizes.reserve(alternatives.size());
    double totalSize = 0;
    for (const PatternAlternative &alternative : alternatives)
        cumulativeSizes.push_back(totalSize += double(alternative.size()));
    const double sample = std::ldexp(double(random.next()), -64) * totalSize;
    return std::ranges::lower_bound(cumulativeSizes, sample) - cumulativeSizes.begin();
}

} // namespace

int PatternError::computeCharacterIndex(std::string_view text) const
{
    int index = 0;
    for (const char character : text.substr(0, position)) {
        const auto byte = static_cast<unsigned char>(character);
        const bool continuationByte = (byte & 0xC0) == 0x80;
        const bool startsSurrogatePair = byte >= 0xF0;
        index += int(!continuationByte) + int(startsSurrogatePair);
    }
    return index;
}

Pattern::Pattern(std::vector<PatternAlternative> alternatives)
    : m_alternatives(std::move(alternatives))
{
    std::ranges::sort(m_alternatives);
    m_alternatives.erase(std::ranges::unique(m_alternatives).begin(), m_alternatives.end());
}

std::vector<std::string_view> Pattern::splitAlternatives(std::string_view text)
{
    // As in solution-finder, a comment in a file ends with its line, and one in a single-line
    // argument ends with its alternative.
    const char commentTerminator = text.contains('\n') ? '\n' : ';';
    std::vector<std::string_view> alternatives;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = std::min(text.size(), text.find_first_of("\n;#", start));
        const std::string_view alternative = trimAlternative(text.substr(start, end - start));
        if (alternative.find_first_not_of(kPatternSeparators) != std::string_view::npos)
            alternatives.push_back(alternative);
        if (end < text.size() && text[end] == '#')
            end = std::min(text.size(), text.find(commentTerminator, end));
        start = end + 1;
    }
    return alternatives;
}

std::variant<Pattern, PatternError> Pattern::parse(std::string_view text)
{
    if (std::ssize(text) > kMaxPatternLength)
        return PatternError{PatternError::Kind::TooLong, kMaxPatternLength};
    std::vector<PatternAlternative> alternatives;
    for (const std::string_view alternativeText : splitAlternatives(text)) {
        const auto offset = int(alternativeText.data() - text.data());
        auto parsed = parseAlternative(alternativeText);
        if (const auto *error = std::get_if<PatternError>(&parsed))
            return PatternError{error->kind, offset + error->position};
        alternatives.push_back(std::get<PatternAlternative>(std::move(parsed)));
        const int length = alternatives.back().length();
        if (const int expectedLength = alternatives.front().length(); length != expectedLength)
            return PatternError{PatternError::Kind::LengthMismatch, offset, length, expectedLength};
    }
    if (alternatives.empty())
        return PatternError{};
    return Pattern(std::move(alternatives));
}

Pattern Pattern::after(const Queue &known, unsigned bag, int length)
{
    PatternAlternative alternative;
    for (const PieceType type : known)
        alternative.parts.push_back({1U << indexOf(type)});
    for (unsigned left = bag; alternative.length() < length; left = kWholeBag)
        alternative.parts.push_back(
            {bag == 0 ? kWholeBag : left, bag == 0 ? 1 : std::popcount(left)});
    return Pattern(std::vector{alternative.cut(length)});
}

Pattern Pattern::cut(int length) const
{
    std::vector<PatternAlternative> prefixes;
    prefixes.reserve(m_alternatives.size());
    for (const PatternAlternative &alternative : m_alternatives)
        prefixes.push_back(alternative.cut(length));
    return Pattern(std::move(prefixes));
}

Pattern Pattern::rest(std::span<const PieceType> dealt) const
{
    std::vector<PatternAlternative> remainders;
    for (const PatternAlternative &alternative : m_alternatives) {
        if (alternative.matchesPrefix(dealt))
            remainders.push_back(alternative.rest(dealt));
    }
    return Pattern(std::move(remainders));
}

Pattern Pattern::then(const Pattern &other) const
{
    std::vector<PatternAlternative> concatenations;
    for (const PatternAlternative &prefix : m_alternatives) {
        for (const PatternAlternative &suffix : other.m_alternatives)
            std::ranges::copy(suffix.parts,
                              std::back_inserter(concatenations.emplace_back(prefix).parts));
    }
    return Pattern(std::move(concatenations));
}

std::uint64_t Pattern::size() const
{
    std::uint64_t size = 0;
    for (const PatternAlternative &alternative : m_alternatives) {
        if (__builtin_add_overflow(size, alternative.size(), &size))
            return ~std::uint64_t{0};
    }
    return size;
}

Queue Pattern::queue(std::uint64_t index) const
{
    auto alternative = m_alternatives.begin();
    for (; alternative + 1 != m_alternatives.end() && index >= alternative->size(); ++alternative)
        index -= alternative->size();
    return alternative->queue(index);
}

Queue Pattern::draw(Random &random) const
{
    if (m_alternatives.size() == 1)
        return m_alternatives.front().draw(random);
    // Rejection sampling: a queue is accepted only from the first alternative that contains it.
    while (true) {
        const std::size_t index = drawAlternativeIndex(m_alternatives, random);
        Queue queue = m_alternatives[index].draw(random);
        if (std::ranges::none_of(std::span(m_alternatives).first(index),
                                 [&](const auto &earlier) { return earlier.matchesPrefix(queue); }))
            return queue;
    }
}

} // namespace quadwell
