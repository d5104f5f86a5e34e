#pragma once

#include "engine/rules/board.h"

#include <optional>

namespace quadwell {

enum class Rotation : std::uint8_t {
    Srs,
    Console, ///< About the centre, with two states for I, S and Z and one for O.
    SrsPlus, ///< SRS with an I that kicks alike to both sides, and a spawn one row higher.
};

/// Those that kicksFor() describes in full. The move generator supports each.
inline constexpr std::array kTabledRotations{Rotation::Srs, Rotation::SrsPlus};

/// Whether half turns are ordinary moves, which planning and finesse count on. Elsewhere the key
/// works, but no placement is expected to need it.
constexpr bool plansHalfTurns(Rotation rotation)
{
    return rotation == Rotation::SrsPlus;
}

enum class SpinTest : std::uint8_t {
    None,
    Corners,         ///< Only a T spins.
    AllPieces,       ///< Besides, any piece that turns to where it cannot move makes a mini spin.
    ImmobileExceptT, ///< As AllPieces, but a T spins only by its corners.
};

/// Whether a piece of `type` that rotates to where it cannot move makes a mini spin.
constexpr bool detectsImmobileSpin(SpinTest test, PieceType type)
{
    return test == SpinTest::AllPieces
           || (test == SpinTest::ImmobileExceptT && type != PieceType::T);
}

/// The part of the rules that says how a piece turns, and which turns are spins.
struct Turning {
    Rotation rotation = Rotation::Srs;
    bool kicks = true; ///< Without them only the first test is tried.
    SpinTest spins = SpinTest::Corners;

    bool operator==(const Turning &) const = default;
};

/// Where a piece appears, before it drops a row.
constexpr Piece spawnOf(PieceType type, Rotation rotation = Rotation::Srs)
{
    if (rotation == Rotation::Console)
        return {type, Orientation::South, 5, kVisibleRows - 1};
    return {type, Orientation::North, 4, kVisibleRows + int(rotation == Rotation::SrsPlus)};
}

/// Where a new piece stands when play goes on; nothing if it is blocked. With `clutch`, a blocked
/// piece is raised until it fits.
std::optional<Piece> entryOn(const Board &board, PieceType type, Rotation rotation, bool clutch);

inline constexpr int kMostKicks = 6;

/// The offsets to try on the centre, in order.
struct Kicks {
    std::array<Point, kMostKicks> tests{};
    int count = 0;
    int upgrading = -1; ///< The test that makes a mini spin a full one, if any.
};

/// SRS for quarter turns, SRS+ for half turns.
constexpr Kicks srsKicks(PieceType type, Orientation from, Turn turn)
{
    // A quarter turn's test is the old orientation's offset minus the new one's.
    using Offsets = std::array<std::array<Point, 5>, 4>;
    constexpr Offsets common{{{},
                              {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                              {},
                              {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
    constexpr Offsets forI{{{{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}}},
                            {{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}}},
                            {{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}}},
                            {{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}}}};
    constexpr Offsets forO{{{{{0, 0}}}, {{{0, -1}}}, {{{-1, -1}}}, {{{-1, 0}}}}};
    constexpr std::array<std::array<Point, 6>, 4> halfTurn{
        {{{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
         {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
         {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
         {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}}};

    const bool half = turn == Turn::Half;
    Offsets offsets = common;
    Kicks kicks{.count = half ? 6 : 5, .upgrading = half ? -1 : 4};
    if (type == PieceType::I) {
        offsets = forI;
        kicks.count = half ? 2 : 5;
    } else if (type == PieceType::O) {
        offsets = forO;
        kicks.count = 1;
    }
    const auto &before = offsets[indexOf(from)];
    const auto &after = offsets[indexOf(turned(from, turn))];
    for (int i = 0; i < kicks.count; ++i)
        kicks.tests[i] =
            half ? before[0] - after[0] + halfTurn[indexOf(from)][i] : before[i] - after[i];
    return kicks;
}

constexpr Kicks srsPlusKicks(PieceType type, Orientation from, Turn turn)
{
    using Tests = std::array<Point, kMostKicks>;
    // By the orientation left: clockwise, then anticlockwise.
    constexpr std::array<Tests, 8> forI{{{{{1, 0}, {2, 0}, {-1, 0}, {-1, -1}, {2, 2}}},
                                         {{{0, -1}, {-1, -1}, {2, -1}, {2, -2}, {-1, 1}}},
                                         {{{0, -1}, {-1, -1}, {2, -1}, {-1, 1}, {2, -2}}},
                                         {{{-1, 0}, {-2, 0}, {1, 0}, {-2, -2}, {1, 1}}},
                                         {{{-1, 0}, {1, 0}, {-2, 0}, {1, 1}, {-2, -2}}},
                                         {{{0, 1}, {-2, 1}, {1, 1}, {-2, 2}, {1, -1}}},
                                         {{{0, 1}, {1, 1}, {-2, 1}, {1, -1}, {-2, 2}}},
                                         {{{1, 0}, {2, 0}, {-1, 0}, {2, 2}, {-1, -1}}}}};
    Kicks kicks = srsKicks(type, from, turn);
    if (type == PieceType::I && turn != Turn::Half)
        kicks.tests = forI[2 * indexOf(from) + indexOf(turn) / 2];
    if (from == Orientation::East || from == Orientation::West)
        kicks.upgrading = -1;
    return kicks;
}

constexpr Kicks kicksFor(Rotation rotation, PieceType type, Orientation from, Turn turn)
{
    if (rotation == Rotation::SrsPlus)
        return srsPlusKicks(type, from, turn);
    return rotation == Rotation::Srs ? srsKicks(type, from, turn) : Kicks{.count = 1};
}

/// The cells diagonal to a T's centre, by orientation. The first two flank its nub.
inline constexpr auto kSpinCorners = [] {
    std::array<Cells, 4> corners{};
    for (const Orientation way : kOrientations) {
        corners[indexOf(way)] = {facing({-1, 1}, way), facing({1, 1}, way), facing({-1, -1}, way),
                                 facing({1, -1}, way)};
    }
    return corners;
}();

/// The corner test, for one position in each bit: the game judges one, the move generator many.
template <class Bits>
struct CornerSpins {
    Bits tight; ///< Three corners or more are solid.
    Bits mini;
    Bits full;

    /// `solid` follows kSpinCorners. The T came by a plain turn, or by the upgrading test.
    [[gnu::always_inline]] constexpr CornerSpins(const std::array<Bits, 4> &solid,
                                                 const Bits &plain, const Bits &upgraded)
        : tight((solid[0] & solid[1] & (solid[2] | solid[3]))
                | (solid[2] & solid[3] & (solid[0] | solid[1])))
        , mini(tight & plain & ~(solid[0] & solid[1]))
        , full(tight & ((plain & solid[0] & solid[1]) | upgraded))
    {
    }
};

struct TurnResult {
    Piece piece;
    Spin spin = Spin::None;
};

/// Nothing if no test fits.
std::optional<TurnResult> tryTurn(const Board &board, const Piece &piece, Turn turn,
                                  const Turning &turning = {});

} // namespace quadwell
