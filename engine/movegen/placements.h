#pragma once

#include "engine/movegen/bitboard.h"
#include "engine/movegen/move.h"
#include "engine/rules/rotation.h"

#include <vector>

namespace quadwell {

/// Where one type of piece can come to rest on each board of a batch: by shifts, turns and falls
/// from the spawn, with no time limit; see plansHalfTurns(). The same cells appear once for each
/// spin. The rotation must be one of kTabledRotations.
/// A piece other than T that is wedged where it spawns counts as no spin.
class Placements {
public:
    void find(const BoardBatch &batch, PieceType type, Turning turning);
    /// The number over the whole batch, which is quicker to have than the places themselves.
    static std::uint64_t count(const BoardBatch &batch, PieceType type, Turning turning);
    /// Those of a single board.
    static std::vector<Move> movesOn(const Bitboard &board, PieceType type, Turning turning);

    /// Calls `visit(piece, spin)` for each placement on one board of the batch.
    template <class Visitor>
    void forEach(int lane, Visitor visit) const
    {
        for (int group = 0; group < m_groups; ++group) {
            if (group % 4 >= m_facings)
                continue;
            for (int x = 0; x < kColumns; ++x) {
                for (Column rows = m_centres[group][x][lane]; rows != 0; rows &= rows - 1) {
                    visit(Piece{m_type, kOrientations[group % 4], x, heightOf(rows) - 1},
                          static_cast<Spin>(group / 4));
                }
            }
        }
    }

    /// By spin and orientation, then by column.
    using Centres = std::array<std::array<BoardBatch::Lanes<Column>, kColumns>, 12>;

private:
    alignas(64) Centres m_centres;
    PieceType m_type = PieceType::I;
    int m_groups = 0;
    int m_facings = 0; ///< Those that differ in their cells.
};

} // namespace quadwell
