#pragma once

#include "engine/solver/field.h"

#include <vector>

namespace quadwell {

/// Where a piece lies in a solution. It may be split by rows that clear before it comes.
struct Spot {
    Field cells = 0;
    Field support = 0; ///< One of these must be filled first. On the floor, every bit.
    Field skipped = 0; ///< The rows that split it.
    PieceType type = PieceType::I;
    Orientation orientation = Orientation::North; ///< The first that gives its shape.

    Spot movedRight(int columns) const
    {
        const int bits = kFieldRows * columns;
        return {cells << bits, support << bits, skipped, type, orientation};
    }
    /// What it needs wherever it is and however it gets there. `filled` has its top bit set.
    bool restsOn(Field filled) const { return (support & filled) != 0 && (skipped & ~filled) == 0; }
};

/// Indexes into SpotTable::spots, as bits.
__extension__ using SpotSet = unsigned __int128;

/// Every spot whose first cell is in the left column, at one height.
struct SpotTable {
    static const SpotTable &at(int y);

    /// Those that lie within `empty`, which is moved so that their column is the left one.
    SpotSet within(Field empty, unsigned types) const
    {
        SpotSet found = ofTypes[types];
        for (const auto &column : fitting) {
            found &= column[empty & kFieldColumn];
            empty >>= kFieldRows;
        }
        return found;
    }

    std::vector<Spot> spots; ///< The less split first.
    SpotSet whole = 0;       ///< Those that no row splits.
    std::array<SpotSet, 1U << kPieceTypes.size()> ofTypes{};
    std::array<std::array<SpotSet, kFieldColumn + 1>, 4> fitting{};
};

} // namespace quadwell
