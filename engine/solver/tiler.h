#pragma once

#include "engine/solver/order.h"
#include "engine/solver/spot.h"

#include <functional>
#include <stop_token>

namespace quadwell {

inline constexpr int kMostSpots = kFieldRows * kColumns / 4;

/// How many pieces there are of each type, a byte each.
struct Stock {
    std::uint64_t counts = 0;

    static Stock of(std::span<const PieceType> pieces)
    {
        Stock stock;
        for (const PieceType type : pieces)
            stock = stock.with(type, 1);
        return stock;
    }
    int count(PieceType type) const { return int(counts >> 8 * indexOf(type) & 0xFF); }
    Stock with(PieceType type, int more) const
    {
        return {counts + (std::uint64_t(more) << 8 * indexOf(type))};
    }
    /// The types of which there is any, as bits.
    unsigned types() const
    {
        return ((counts + 0x7F7F7F7F7F7F7FU) & 0x80808080808080U) * 0x0002040810204081U >> 56;
    }
};

/// Finds the ways to cut empty cells into pieces, always covering the lowest cell of the leftmost
/// column. It leaves out only tilings that cannot be played.
class Tiler {
public:
    struct Task {
        Field empty = 0;
        Stock stock;
        std::span<const PieceType> queue; ///< If the tilings are for just one.
        Hold hold = Hold::Allowed;
        std::stop_token stop;
    };
    /// Returns whether to go on.
    using Visitor = std::function<bool(std::span<const Spot>)>;

    /// Tilings with no split piece come first, then those with one: they are few, and the likeliest
    /// to be playable.
    void run(const Task &task, const Visitor &visit);
    /// The work done so far, in pieces tried.
    std::uint64_t nodes() const { return m_nodes; }

private:
    struct Known {
        Field empty = 0;         ///< Its top bit stands for `whole`.
        std::uint64_t stock = 0; ///< Its top bit says that they can be tiled.
    };

    bool extend(Field empty, Stock stock, int depth, int splits);
    /// With `whole`, by pieces that no row splits.
    bool canTile(Field empty, Stock stock, bool whole);
    bool mayBePlayed(int spots, Field untiled, Stock spare) const;

    const Task *m_task = nullptr;
    const Visitor *m_visit = nullptr;
    int m_fewestSplits = 0;
    int m_mostSplits = 0;
    std::array<const SpotTable *, kFieldRows> m_tables{};
    std::array<Spot, kMostSpots> m_spots;
    std::array<unsigned, kPieceTypes.size()> m_spotsOfType{};
    std::vector<Known> m_known;
    std::size_t m_misses = 0;
    std::uint64_t m_nodes = 0;
};

} // namespace quadwell
