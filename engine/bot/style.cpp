#include "engine/bot/style.h"

#include <initializer_list>
#include <utility>

namespace quadwell {

namespace {

using enum Term;

Weights with(Weights weights, std::initializer_list<std::pair<Term, int>> changes)
{
    for (const auto &[term, points] : changes)
        weights.points[indexOf(term)] = points;
    return weights;
}

// clang-format off
Weights weightsOf(Style style, const AttackTable &attack)
{
    const Weights &flat = weightsFor(Aim::Sprint);
    const Weights &tuned = weightsFor(Aim::Versus, attack);
    switch (style) {
    case Style::AllRound:
        break;
    case Style::Gentle:
        return with(flat, {{Single, 40}, {Attack, -100}, {WellDepth, -70},
                           {WellSurplus, -100}, {Pits, -80}});
    case Style::Plain:
        return flat;
    case Style::Quads:
        return with(flat, {{Single, -170}, {Double, -170}, {Triple, -120}, {Quad, 500},
                           {Height, -10}, {HeightOver10, -90}, {WellDepth, 60}, {WellAtWall, 120},
                           {HeldI, 60}, {Holes, -130}, {HoleRows, -200}});
    case Style::Digger:
        return with(weightsFor(Aim::Dig), {{Height, -25}, {DigRow, 350}, {Attack, 110},
                                           {Single, -30}, {TopCover, -90}, {Tuck, -10}});
    case Style::Combo:
        return with(flat, {{ComboAttack, 420}, {ComboRunning, 170}, {Single, 60}, {Double, -40},
                           {Triple, -150}, {Quad, -150}, {Tuck, 0}, {Pits, -10}});
    case Style::Spins:
        return with(tuned, {{Quad, -100}, {SpinDouble, 700}, {SpinTriple, 800}, {WastedT, -300},
                            {ComboAttack, 60}, {WellDepth, 0}, {HeldI, 0}, {HeldT, 80}});
    case Style::Opener:
        return with(tuned, {{PerfectClear, 2500}});
    }
    return tuned;
}
// clang-format on

constexpr int kTowerWidth = 7;
constexpr int kTowerHeight = 13;

int columnHeight(const Board &board, int x)
{
    int height = board.height();
    while (height > 0 && !board.solid({x, height - 1}))
        --height;
    return height;
}

/// Whether there is room to go on building, and every row of the tower could still be cleared.
bool towerMayGrow(const View &view)
{
    const Board &board = view.board;
    if (view.chain.clearsInARow > 0 || board.height() + view.waitingGarbage >= kTowerHeight)
        return false;
    int floor = 0;
    for (int x = kTowerWidth; x < kColumns; ++x)
        floor = std::max(floor, columnHeight(board, x));
    for (int x = 0; x < kTowerWidth; ++x) {
        for (int y = columnHeight(board, x) - 1; y >= floor; --y) {
            if (!board.solid({x, y}))
                return false;
        }
    }
    return floor < kTowerHeight / 2;
}

/// A search would fill a wide well at once, so it is shown a wall there, but for one column that
/// keeps the rows from clearing.
void wallOffWell(Framing &framing)
{
    std::vector<Move> inTower;
    std::ranges::copy_if(framing.moves, std::back_inserter(inTower), [](const Move &move) {
        return std::ranges::all_of(move.piece.cells(), [](Point at) { return at.x < kTowerWidth; });
    });
    if (inTower.empty())
        return;
    framing.moves = std::move(inTower);
    Board &board = framing.view.board;
    const int height = board.height() + 2;
    for (int x = kTowerWidth; x < kColumns - 1; ++x) {
        for (int y = columnHeight(board, x); y < height; ++y)
            board.set({x, y}, Tile::Garbage);
    }
    constexpr int never = -2000;
    framing.weights = with(weightsFor(Aim::Sprint), {{Single, never},
                                                     {Double, never},
                                                     {Triple, never},
                                                     {Quad, never},
                                                     {Holes, -300},
                                                     {HeightOver10, 0},
                                                     {Exposure, 0},
                                                     {Danger, 0}});
}

} // namespace

Framing framingOf(Style style, const View &view, Aim aim, std::span<const Move> moves)
{
    Framing framing{view, {moves.begin(), moves.end()}, weightsOf(style, view.attack)};
    const bool stacksFlat = style == Style::Gentle || style == Style::Plain;
    if (aim != Aim::Versus)
        framing.weights = weightsFor(stacksFlat && aim != Aim::Dig ? Aim::Sprint : aim);
    else if (style == Style::Digger)
        framing.view.digRows = garbageRowsOf(view.board);
    else if (style == Style::Combo && towerMayGrow(view))
        wallOffWell(framing);
    return framing;
}

int garbageRowsOf(const Board &board)
{
    return board.garbageIn(~RowSet{0});
}

} // namespace quadwell
