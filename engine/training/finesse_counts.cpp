#include "engine/training/finesse_counts.h"

#include "engine/rules/names.h"

#include <algorithm>

namespace quadwell {

namespace {

constexpr int kMaxFinesseMissCount = 20;
// With some 160 placements, one miss must weigh a lot to be noticed.
constexpr int kWeightOfAMiss = 12;

/// Every way to put a piece on the empty floor, once each.
const std::vector<Piece> &placements()
{
    static const std::vector<Piece> all = [] {
        std::vector<Piece> found;
        const Board empty;
        for (const PieceType type : kPieceTypes) {
            for (int i = 0; i < 4 * kColumns; ++i) {
                Piece piece{type, kOrientations[i / kColumns], i % kColumns, 0};
                piece.y -= piece.bottomLeft().y;
                if (empty.fits(piece) && std::ranges::none_of(found, [&](const Piece &p) {
                        return p.sameCells(piece);
                    }))
                    found.push_back(piece);
            }
        }
        return found;
    }();
    return all;
}

Setting<int> missesOf(const Piece &piece)
{
    const Piece floored = piece.moved(0, -piece.bottomLeft().y);
    const auto known =
        std::ranges::find_if(placements(), [&](const Piece &p) { return p.sameCells(floored); });
    const Piece &named = known != placements().end() ? *known : floored;
    const std::string name = letterOf(named.type) + ('-' + std::string(nameOf(named.orientation)));
    return {QString("finesse/%1-%2").arg(QString::fromStdString(name).toLower()).arg(named.x), 0,
            inRange(0, kMaxFinesseMissCount)};
}

} // namespace

int FinesseCounts::misses(const Piece &piece) const
{
    return m_preferences.get(missesOf(piece));
}

void FinesseCounts::addMisses(const Piece &piece, int change) const
{
    m_preferences.update(missesOf(piece), [change](int missCount) {
        return std::clamp(missCount + change, 0, kMaxFinesseMissCount);
    });
}

Piece FinesseCounts::drawTarget(Random &random, const Piece &last) const
{
    // A weighted draw in one pass.
    Piece target = last;
    int total = 0;
    for (const Piece &piece : placements()) {
        if (piece == last)
            continue;
        const int weight = 1 + kWeightOfAMiss * misses(piece);
        total += weight;
        if (random.below(total) < weight)
            target = piece;
    }
    return target;
}

} // namespace quadwell
