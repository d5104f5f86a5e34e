#pragma once

#include "engine/bot/aim.h"

namespace quadwell {

/// What the evaluation counts. A plan is worth the terms of its last board plus those of its moves.
enum class Term : std::uint8_t {
    // Of a board.
    Height,       ///< Of the highest column.
    HeightOver10, ///< Its rows above the tenth.
    HeightOver15,
    Danger,       ///< The square of the spawn columns' height above 8.
    Holes,        ///< Empty cells below a column's top.
    HoleRows,     ///< Rows with a hole.
    Roofs,        ///< Filled cells right above a hole.
    Overhangs,    ///< Holes that a piece can slide into.
    Cover,        ///< Filled cells up to four rows above a hole.
    TopCover,     ///< Filled cells above the highest holes, which must go first.
    RowChanges,   ///< Filled cells beside empty ones.
    Steps,        ///< Differences in height between neighbours, skipping the well.
    StepsSquared, ///< Each step counts up to 6.
    Pits,         ///< Depth past 2 of gaps one column wide, other than the well.
    WellDepth,    ///< Rows, up to 4, that lack only the lowest column: the well.
    WellSurplus,  ///< Up to 8 more of them.
    WellAtWall,
    WellSecondFromWall,
    WellThirdFromWall,
    EmptySlot, ///< A T-spin slot, by the lines that it would clear.
    SingleSlot,
    DoubleSlot,
    TripleSlot,
    SecondSlot, ///< Lines of the slot that the first one's clear uncovers.
    SlotWait,   ///< Pieces to go until a T can fill the slot.

    // Of what is in hand after the last move.
    BackToBackReady,
    ChainLength, ///< Difficult clears in a row, where the rules count them.
    SurgeStored, ///< The rows that breaking the chain would send.
    ComboRunning,
    HeldT,
    HeldI,

    // Of each move.
    Single,
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    PerfectClear,
    BackToBackClear,
    BrokenChain,
    ComboAttack,
    Attack,      ///< All rows sent.
    EarlyAttack, ///< Rows sent, times the pieces that the plan has left.
    WastedT,
    Tuck,
    Exposure, ///< An eighth of Danger, because garbage may come at any time.
    GarbageTaken,
    DigRow,
    PieceSaved, ///< By reaching the goal before the plan's end.
};

inline constexpr std::size_t kBoardTerms = indexOf(Term::BackToBackReady);
inline constexpr std::size_t kTerms = indexOf(Term::PieceSaved) + 1;

/// Points for one of each term.
struct Weights {
    std::array<int, kTerms> points{};

    constexpr int operator[](Term term) const { return points[indexOf(term)]; }
};

const Weights &weightsFor(Aim aim);
/// Versus has weights of its own for an attack table that stores up a surge.
const Weights &weightsFor(Aim aim, const AttackTable &attack);
std::string_view nameOf(Term term);

} // namespace quadwell
