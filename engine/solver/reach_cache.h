#pragma once

#include "engine/movegen/placements.h"
#include "engine/solver/spot.h"

namespace quadwell {

/// Whether a piece can get to a spot. The move generator answers all but plain drops, once each.
class ReachCache {
public:
    void use(Turning turning);

    /// `cleared` are the rows of `filled` that have left the board.
    bool canPlay(Field filled, unsigned cleared, const Spot &spot)
    {
        const Field board = withoutRows(filled, cleared);
        const Field cells = withoutRows(spot.cells, cleared);
        if ((cells & kFieldFloor) == 0 && (cells >> 1 & board) == 0)
            return false;
        return (shadowOf(cells) & board) == 0
               || (firstCells(board, spot.type)[indexOf(spot.orientation)] & cells & -cells) != 0;
    }

private:
    /// For each orientation, the first cell of every place where the piece can come to rest.
    using Rests = std::array<Field, 4>;
    struct Entry {
        Field key = 0; ///< The board, with the type in the top bits.
        Rests rests{};
    };

    const Rests &firstCells(Field board, PieceType type);

    Turning m_turning;
    std::vector<Entry> m_entries;
    std::size_t m_misses = 0;
    BoardBatch m_batch;
    Placements m_placements;
};

} // namespace quadwell
