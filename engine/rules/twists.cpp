#include "engine/rules/twists.h"

#include <algorithm>

namespace quadwell {

namespace {

void setWalls(const Shaft &shaft, Board &board, int height)
{
    for (int x = 0; x < kColumns; ++x) {
        for (int y = 0; y < kRows && !shaft.open(x); ++y)
            board.set({x, y}, y < height ? Tile::Garbage : Tile::Empty);
    }
}

} // namespace

int Delays::shrunk(int length, int levelsGained) const
{
    for (; levelsGained > 0 && shrink > 0 && length > 0; --levelsGained)
        length = length * (100 - shrink) / 100;
    return length;
}

bool Delays::valid() const
{
    return entry >= 0 && entry <= kLongest && clear >= 0 && clear <= kLongest && shrink >= 0
           && shrink <= kMostShrink;
}

Millis Flood::waveAfter(Millis time) const
{
    if (every == 0)
        return kNever;
    Millis wait = every;
    Millis wave = wait;
    while (wave <= time && quicken > 0 && wait > kShortest) {
        wait = std::max<Millis>(kShortest, wait * (100 - quicken) / 100);
        wave += wait;
    }
    return wave > time ? wave : wave + ((time - wave) / wait + 1) * wait;
}

bool Flood::valid() const
{
    return (every == 0 || (every >= kShortest && every <= kLongest)) && rows >= 1
           && rows <= kMostRows && quicken >= 0 && quicken <= kMostQuicken;
}

void Shaft::raiseWalls(Board &board) const
{
    setWalls(*this, board, kWallHeight);
}

Board Shaft::withoutWalls(Board board) const
{
    setWalls(*this, board, 0);
    return board;
}

int Shaft::heightOf(const Board &board) const
{
    const unsigned columns = ((1U << width) - 1) << left();
    int rows = kRows;
    while (rows > 0 && (board.row(rows - 1) & columns) == 0)
        --rows;
    return rows;
}

} // namespace quadwell
