#include "engine/bot/mistakes.h"

#include "engine/bot/style.h"

namespace quadwell {

namespace {

constexpr int kSoberingHeight = 6;
constexpr int kRattlingRows = 2;

Orientation turnedTheOtherWay(Orientation orientation)
{
    return kOrientations[(indexOf(orientation) + 2) % kOrientations.size()];
}

} // namespace

int mistakesPer1000(int usual, const View &view)
{
    const int garbage = garbageRowsOf(view.board);
    if (view.board.height() - garbage >= kSoberingHeight)
        return 0;
    return garbage + view.waitingGarbage >= kRattlingRows ? 2 * usual : usual;
}

Move mistakeFor(const Move &meant, const View &view, std::span<const Move> moves, Random &luck)
{
    const Piece above = meant.piece.moved(0, kVisibleRows - meant.piece.y);
    Piece misturned = above;
    misturned.orientation = turnedTheOtherWay(above.orientation);
    const bool sideways = indexOf(above.orientation) % 2 == 1;

    std::vector<Move> slips;
    for (const Piece &piece :
         {above.moved(-1, 0), above.moved(1, 0), above, sideways ? misturned : above}) {
        if (!view.board.fits(piece))
            continue;
        const Move slip{view.board.dropped(piece)};
        const auto found =
            std::ranges::find_if(moves, [&](const Move &m) { return m.sameAs(slip); });
        if (found != moves.end() && !found->sameAs(meant))
            slips.push_back(*found);
    }
    return slips.empty() ? meant : slips[luck.below(int(slips.size()))];
}

} // namespace quadwell
