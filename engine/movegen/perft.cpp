#include "engine/movegen/perft.h"

#include "engine/movegen/placements.h"

namespace quadwell {
namespace {

/// Walks the tree depth first, but lets the boards of each depth gather into full batches.
class Walk {
public:
    Walk(std::span<const PieceType> queue, bool spins)
        : m_queue(queue)
        , m_turning{.spins = spins ? SpinTest::Corners : SpinTest::None}
        , m_plies(queue.size())
    {
    }

    std::uint64_t countLeaves()
    {
        m_plies.front().batch.add({});
        for (std::size_t depth = 0; depth < m_plies.size(); ++depth)
            flush(depth);
        return m_leaves;
    }

private:
    struct Ply {
        BoardBatch batch;
        Placements placements;
    };

    void flush(std::size_t depth)
    {
        Ply &ply = m_plies[depth];
        ply.batch.clearFullRows();
        if (depth + 1 == m_plies.size()) {
            m_leaves += Placements::count(ply.batch, m_queue[depth], m_turning);
        } else {
            ply.placements.find(ply.batch, m_queue[depth], m_turning);
            for (int lane = 0; lane < ply.batch.size; ++lane)
                expand(depth, lane);
        }
        ply.batch.size = 0;
    }

    void expand(std::size_t depth, int lane)
    {
        const Bitboard parent = m_plies[depth].batch.at(lane);
        BoardBatch &children = m_plies[depth + 1].batch;
        m_plies[depth].placements.forEach(lane, [&](const Piece &piece, Spin) {
            Bitboard child = parent;
            child.place(piece);
            children.add(child);
            if (children.full())
                flush(depth + 1);
        });
    }

    std::span<const PieceType> m_queue;
    Turning m_turning;
    std::vector<Ply> m_plies;
    std::uint64_t m_leaves = 0;
};

} // namespace

std::uint64_t perft(std::span<const PieceType> queue, bool spins)
{
    return queue.empty() ? 1 : Walk(queue, spins).countLeaves();
}

} // namespace quadwell
