#include "engine/rules/rotation.h"

namespace quadwell {

namespace {

Spin cornerSpin(const Board &board, const Piece &piece, bool upgraded)
{
    if (piece.type != PieceType::T)
        return Spin::None;
    std::array<unsigned, 4> solid{};
    for (std::size_t i = 0; i < solid.size(); ++i)
        solid[i] =
            board.solid(Point{piece.x, piece.y} + kSpinCorners[indexOf(piece.orientation)][i]);
    const CornerSpins<unsigned> spins(solid, unsigned(!upgraded), unsigned(upgraded));
    if (spins.full != 0)
        return Spin::Full;
    return spins.mini != 0 ? Spin::Mini : Spin::None;
}

bool immobile(const Board &board, const Piece &piece)
{
    return board.grounded(piece) && !board.fits(piece.moved(0, 1))
           && !board.fits(piece.moved(-1, 0)) && !board.fits(piece.moved(1, 0));
}

Spin spinOf(const Board &board, const Piece &piece, bool upgraded, SpinTest test)
{
    const Spin spin = test == SpinTest::None ? Spin::None : cornerSpin(board, piece, upgraded);
    return spin == Spin::None && detectsImmobileSpin(test, piece.type) && immobile(board, piece)
               ? Spin::Mini
               : spin;
}

Orientation orientationAfter(const Piece &piece, Turn turn, Rotation rotation)
{
    using enum PieceType;
    if (rotation != Rotation::Console || piece.type == T || piece.type == J || piece.type == L)
        return turned(piece.orientation, turn);
    if (piece.type == O)
        return piece.orientation;
    if (piece.orientation != Orientation::South)
        return Orientation::South;
    return piece.type == I ? Orientation::West : Orientation::East;
}

} // namespace

std::optional<Piece> entryOn(const Board &board, PieceType type, Rotation rotation, bool clutch)
{
    Piece piece = spawnOf(type, rotation);
    while (clutch && piece.y < kRows && !board.fits(piece))
        ++piece.y;
    if (!board.fits(piece))
        return std::nullopt;
    return rotation == Rotation::SrsPlus || board.grounded(piece) ? piece : piece.moved(0, -1);
}

std::optional<TurnResult> tryTurn(const Board &board, const Piece &piece, Turn turn,
                                  const Turning &turning)
{
    const Kicks table = kicksFor(turning.rotation, piece.type, piece.orientation, turn);
    const Piece turnedPiece{piece.type, orientationAfter(piece, turn, turning.rotation), piece.x,
                            piece.y};
    for (int i = 0; i < (turning.kicks ? table.count : 1); ++i) {
        const Piece kicked = turnedPiece.moved(table.tests[i].x, table.tests[i].y);
        if (!board.fits(kicked))
            continue;
        return TurnResult{kicked, spinOf(board, kicked, i == table.upgrading, turning.spins)};
    }
    return std::nullopt;
}

} // namespace quadwell
