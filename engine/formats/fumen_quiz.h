#pragma once

#include "engine/rules/piece.h"

#include <QString>

#include <optional>
#include <vector>

namespace quadwell {

/// A fumen comment that names the pieces: "#Q=[hold](current)next;remark".
struct FumenQuiz {
    std::optional<PieceType> hold;
    std::vector<PieceType> pieces; ///< The current one first.
    QString remark;

    static std::optional<FumenQuiz> parse(const QString &comment);
    QString comment() const;
    /// Uses a piece up, through hold if it is not the current one. One that is not in hand changes
    /// nothing.
    void deal(PieceType type);
};

/// What the next page shows, unless it has a comment of its own: a quiz moves on with each piece.
QString commentAfter(const QString &comment, std::optional<PieceType> locked);

} // namespace quadwell
