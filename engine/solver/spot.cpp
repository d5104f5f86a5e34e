#include "engine/solver/spot.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace quadwell {
namespace {

/// The shape laid on the given rows, at the left wall. Nothing unless it has just so many.
std::optional<Spot> spotOn(unsigned rows, PieceType type, Orientation orientation)
{
    std::vector<int> heights;
    for (unsigned left = rows; left != 0; left &= left - 1)
        heights.push_back(std::countr_zero(left));
    const Point corner = Piece{type, orientation}.bottomLeft();
    const Piece piece{type, orientation, -corner.x, -corner.y};
    if (std::ranges::max(piece.cells(), {}, &Point::y).y + 1 != std::ssize(heights))
        return std::nullopt;
    Spot spot{.type = type, .orientation = orientation};
    for (const auto [x, y] : piece.cells()) {
        spot.cells |= fieldBit({x, heights[y]});
        const int under = y > 0 ? heights[y - 1] : heights[0] - 1;
        if (under < 0)
            spot.support = ~Field{0};
        else if (!piece.covers({x, y - 1}))
            spot.support |= fieldBit({x, under});
    }
    spot.skipped = fieldRows(((1U << heights.back()) - (1U << heights.front())) & ~rows);
    return spot;
}

std::vector<Spot> spotsFrom(int y)
{
    std::vector<Spot> spots;
    for (unsigned rows = 1; rows <= kFieldColumn; ++rows) {
        for (const PieceType type : kPieceTypes) {
            for (const Orientation orientation : kOrientations) {
                const std::optional<Spot> spot = spotOn(rows, type, orientation);
                if (spot && firstCellOf(spot->cells).y == y
                    && std::ranges::count(spots, spot->cells, &Spot::cells) == 0)
                    spots.push_back(*spot);
            }
        }
    }
    std::ranges::sort(spots, {}, [](const Spot &spot) {
        return std::tuple(std::popcount(spot.skipped), spot.type, spot.cells);
    });
    return spots;
}

SpotTable tableAt(int y)
{
    SpotTable table{.spots = spotsFrom(y)};
    for (std::size_t i = 0; i < table.spots.size(); ++i) {
        const Spot &spot = table.spots[i];
        const auto bitIf = [&](bool condition) { return SpotSet{condition} << i; };
        table.whole |= bitIf(spot.skipped == 0);
        for (unsigned types = 0; types < table.ofTypes.size(); ++types)
            table.ofTypes[types] |= bitIf((types >> indexOf(spot.type) & 1) != 0);
        for (std::size_t x = 0; x < table.fitting.size(); ++x) {
            for (unsigned empty = 0; empty <= kFieldColumn; ++empty)
                table.fitting[x][empty] |=
                    bitIf((spot.cells >> kFieldRows * x & kFieldColumn & ~empty) == 0);
        }
    }
    return table;
}

} // namespace

const SpotTable &SpotTable::at(int y)
{
    static const std::array tables{tableAt(0), tableAt(1), tableAt(2),
                                   tableAt(3), tableAt(4), tableAt(5)};
    return tables[y];
}

} // namespace quadwell
