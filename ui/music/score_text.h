#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace quadwell::music {

/// Its message starts with the line's number.
class ScoreError : public std::runtime_error {
public:
    ScoreError(int line, const std::string &message);
};

/// A piece of a score's text that remembers its line, so that any later step can name it.
struct Word {
    std::string_view text;
    int line = 0;

    /// Throws a ScoreError that quotes the word and goes on with the complaint.
    [[noreturn]] void fail(const std::string &complaint) const;
    /// What is before and after the first separator; the second is empty if there is none.
    std::pair<Word, Word> split(char separator) const;
    float number(float lowest, float highest) const;
    int wholeNumber(int lowest, int highest) const;
    /// Its place among the names.
    int oneOf(std::span<const std::string_view> names) const;
    /// Of a name such as `f#` or `Bb`; C is 0.
    int pitchClass() const;
    /// Of a note such as `f#4`.
    int pitch() const;
};

using Words = std::vector<Word>;

/// The lines that hold anything but a comment. The text must outlive them.
std::vector<Words> linesOf(std::string_view text);

} // namespace quadwell::music
