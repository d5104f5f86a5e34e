#pragma once

#include "engine/rules/board.h"
#include "engine/rules/rules.h"

#include <QColor>
#include <QStringList>

#include <vector>

namespace quadwell {

/// A placement pointed out on the board.
struct Mark {
    enum class Tone : std::uint8_t { Target, Good, Bad };

    Piece piece;
    Tone tone = Tone::Target;
};

/// Cells that wait to be filled. Unlike a Mark, they need not be a piece's shape.
struct Outline {
    enum class Weight : std::uint8_t { Faint, Strong };

    std::vector<Point> cells;
    Tile tile = Tile::Garbage; ///< Whose colour it has.
    Weight weight = Weight::Faint;
};

/// A figure that the screen adds beside the well, such as the best score.
struct SideNote {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    QString title;
    QString value;
    Tone tone = Tone::Plain;
};

/// Key caps, and what they do.
struct KeyHint {
    QStringList keys;
    QString title;
    double opacity = 1; ///< At 0 it keeps its place, unseen.
};

/// One line of a race's splits, such as "20", "0:31.20", "-1.25".
struct Split {
    QString label;
    QString time;
    QString lead; ///< May be empty.
    SideNote::Tone tone = SideNote::Tone::Plain;
};

inline constexpr int kEveryPiece = 1 + kMaxPreviews;

/// What a screen adds to one seat.
struct SeatNotes {
    QString caption;
    QColor colour;              ///< Invalid unless the screen chose one.
    std::vector<SideNote> side; ///< At most two, from the floor up.
    std::vector<Split> splits;
    std::vector<Mark> marks;
    std::vector<Outline> outlines;
    bool columnNumbers = false; ///< In place of the caption.
    bool holdWarning = false;
    /// How strongly cells that have faded from sight are drawn: 0 for their player.
    double unseenOpacity = 1;
    int piecesShown = kEveryPiece; ///< The falling one, and then the previews.
};

} // namespace quadwell
