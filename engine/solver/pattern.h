#pragma once

#include "engine/solver/pattern_alternative.h"

#include <string_view>
#include <variant>

namespace quadwell {

/// The most queues that are counted, once a pattern is cut to the pieces that matter.
inline constexpr std::uint64_t kMostQueues = 5'000'000;
inline constexpr int kMaxPatternLength = 100'000; ///< In bytes, with comments.
inline constexpr int kMaxAlternativeLength = 500; ///< In bytes, without its comment.

struct PatternError {
    enum class Kind : std::uint8_t {
        Empty,
        TooLong,
        AlternativeTooLong,
        NotAPiece,
        UnclosedBracket,
        EmptyBracket,
        BadCount,       ///< None, 0, or more than there are pieces to choose from.
        LengthMismatch, ///< The alternative has `length` pieces, and the first `expectedLength`.
    };

    Kind kind = Kind::Empty;
    int position = 0; ///< In bytes, from 0.
    int length = 0;
    int expectedLength = 0;

    /// `position` in UTF-16 code units, which is how Qt indexes the same UTF-8 `text`.
    int computeCharacterIndex(std::string_view text) const;

    bool operator==(const PatternError &) const = default;
};

/// A set of queues of one length: the union of its alternatives, such as `I,*p4;O,*p4`.
class Pattern {
public:
    /// Reads solution-finder's syntax. Commas, spaces and letter case do not matter.
    static std::variant<Pattern, PatternError> parse(std::string_view text);
    /// Views into `text` of its non-blank alternatives, without comments and enclosing quotes.
    static std::vector<std::string_view> splitAlternatives(std::string_view text);
    /// The known pieces, then the rest of the bag, then whole bags. With no bag, any pieces.
    static Pattern after(const Queue &known, unsigned bag, int length);

    Pattern() = default;

    /// Never empty. No two are equal, but they may share queues.
    const std::vector<PatternAlternative> &alternatives() const { return m_alternatives; }
    int length() const { return m_alternatives.front().length(); }
    /// The different beginnings of at most this length.
    Pattern cut(int length) const;
    /// What can follow these pieces, which begin one of its queues.
    Pattern rest(std::span<const PieceType> dealt) const;
    /// Each of its queues followed by each of the other's.
    Pattern then(const Pattern &other) const;
    /// The sum over the alternatives, saturated. It is 1 only for a single queue. A queue in
    /// several alternatives counts once for each; DistinctQueues counts it once.
    std::uint64_t size() const;
    /// `index` is below size().
    Queue queue(std::uint64_t index) const;
    /// Uniform over the distinct queues.
    Queue draw(Random &random) const;

private:
    explicit Pattern(std::vector<PatternAlternative> alternatives);

    std::vector<PatternAlternative> m_alternatives = std::vector<PatternAlternative>(1);
};

} // namespace quadwell
