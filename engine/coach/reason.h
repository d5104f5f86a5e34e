#pragma once

#include "engine/rules/rules.h"

#include <string_view>
#include <vector>

namespace quadwell {

/// Why a move is worse than another, in what can be seen on the board before it.
struct Reason {
    enum class Kind : std::uint8_t {
        EndsGame,    ///< It tops out. Cells: the piece.
        MissedQuad,  ///< Cells: the well.
        MissedTSpin, ///< Of `lines`. Cells: the slot.
        MissedClear, ///< `lines` could have gone, with the stack high. Cells: their gaps.
        CoversGap,   ///< In `column`. Cells: the new holes.
        BuriesGap,   ///< It piles on the next hole to open, in `column`. Cells: that hole.
        BlocksWell,  ///< In `column`, where `lines` rows were ready. Cells: the well.
        LosesSlot,   ///< It spoils a T-spin of `lines`. Cells: the slot.
        TooHigh,     ///< It builds on the top of a high stack. Cells: the piece.
        Uneven,      ///< It leaves a pit in `column`, `lines` deep, that only an I fills cleanly.
        NextPieces,  ///< It leaves no clean place for `piece`, which was next. Cells: the piece.
        MissedPerfectClear, ///< In `count` pieces. Cells: the gaps that they fill.
        Pause,              ///< The piece took `time`, against the player's `usualTime`.
        ExtraKeys,          ///< `count` more than needed here; see shortestKeys().
        SlowPiece,          ///< `piece` took `time` on average, and the others `usualTime`.
        ExtraPieces, ///< `count` pieces' worth of cells were left at the finish. Cells: those.
        None,        ///< Nothing on the board shows it, so it is never a finding.
    };

    Kind kind = Kind::None;
    std::vector<Point> cells;
    int column = 0; ///< From 0; people count from 1.
    int lines = 0;
    int count = 0;
    PieceType piece = PieceType::I;
    Millis time = 0;
    Millis usualTime = 0;

    /// False for the kinds that are about speed, where the piece went to a good enough place.
    bool hasBetterMove() const { return kind < Kind::Pause; }
    bool operator==(const Reason &) const = default;
};

/// What followed in the game. Every figure is counted from the log.
struct Sequel {
    enum class Kind : std::uint8_t {
        Reopened,      ///< The holes were open again after `pieces`, which took `time`.
        NeverReopened, ///< They were still covered at the end, `pieces` later.
        PitFilled,     ///< After `pieces`.
        PitCovered,    ///< It was roofed over, or still there at the end, `pieces` later.
        ForcedHole,    ///< The next piece made a hole, which stayed for `pieces`.
        ChanceGone,    ///< It was worth `attack` rows or `points`, and was not taken afterwards.
        GarbageRose,   ///< `attack` rows came in that the better move would have held off.
        GameLost,      ///< `pieces` later.
        TimeLost,      ///< `time` in all, over `pieces` placements with this fault.
    };

    Kind kind = Kind::Reopened;
    int pieces = 0;
    Millis time = 0;
    int attack = 0;
    std::int64_t points = 0;

    bool operator==(const Sequel &) const = default;
};

/// The untranslated words for scripts, such as "covers-gap".
std::string_view nameOf(Reason::Kind kind);
std::string_view nameOf(Sequel::Kind kind);

} // namespace quadwell
