#pragma once

#include "engine/io/result.h"
#include "engine/rules/board.h"

#include <vector>

/// Fumen, the text in which players share positions. It is read as v115 or v110, and written as
/// v115.
namespace quadwell {

inline constexpr int kFumenRows = 23;
inline constexpr qsizetype kLongestFumen = qsizetype{1} << 20; ///< Characters.
inline constexpr std::size_t kMostFumenPages = 10'000;

struct FumenPage {
    Board board;                ///< Without the piece. It may hold full rows.
    std::optional<Piece> piece; ///< Inside the field, but it may overlap the stack.
    QString comment;

    bool operator==(const FumenPage &) const = default;
};

/// Takes the text as pasted: bare, in a link or percent-encoded. Gives at least one page.
Result<std::vector<FumenPage>> decodeFumen(const QString &text);
/// Fails if a page does not fit the format: above kFumenRows, or with too long a comment.
Result<QString> encodeFumen(const std::vector<FumenPage> &pages);

} // namespace quadwell
