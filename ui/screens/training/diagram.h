#pragma once

#include "engine/coach/review.h"
#include "ui/text/reasons.h"

namespace quadwell {

/// A still of a well that points things out.
struct Diagram {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    struct Shown {
        PieceType type = PieceType::I;
        Cells cells{};
    };

    QString title;
    Tone tone = Tone::Plain;
    Board board;
    std::vector<Shown> pieces; ///< The move, and then any that follow it.
    Reasons::Sign sign = Reasons::Sign::None;
    std::vector<Point> marked;
    RowSet cleared = 0;
    QString result;  ///< The name of that clear.
    int garbage = 0; ///< Rows that are waiting.

    /// The rows that hold anything.
    int height() const;
};

/// A move of the game, beside the better one or, if there is none, the board that it left.
struct Comparison {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    Diagram played;
    Diagram other;
    std::optional<PieceType> hold;
    std::vector<PieceType> queue; ///< The piece in play, then the previews.
    bool hasHold = true;
    int rows = 0; ///< Enough for both wells.

    /// The move that the review would put in place of that one, if it has one worth showing.
    static std::optional<Move> betterMove(const Review &review, int index);
    static Comparison of(const Review &review, const Rules &rules, int index);
    /// The game and the better line, each `step` pieces on.
    static Comparison playedOut(const Review &review, const Rules &rules, int index,
                                const std::vector<Move> &line, int step);
};

} // namespace quadwell
