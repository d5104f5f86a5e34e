#include "engine/coach/short_hole.h"

#include "engine/bot/plan.h"

namespace quadwell {
namespace {

constexpr int kShortHoleLoss = 400;

bool reopenedWithin(const Sequel &sequel, int pieces)
{
    return sequel.kind == Sequel::Kind::Reopened && sequel.pieces <= pieces;
}

} // namespace

bool isShortHoleHarmless(Attempts attempts, int index, const Sequel &sequel)
{
    if (attempts[index].rows != 0 && reopenedWithin(sequel, kLastingHole))
        return true;
    if (sequel.pieces >= kLastingHole)
        return false;
    const Attempt &opening = attempts[index + sequel.pieces];
    const bool dugOut = sequel.kind == Sequel::Kind::Reopened && sequel.pieces > 0
                        && opening.rows != 0
                        && !isTucked(Bitboard::of(opening.game.board()), opening.move.piece);
    return !dugOut;
}

bool isShortHoleExcused(const Decision &decision, const Sequel &sequel, int loss)
{
    // In a match between strong players, that is ordinary digging.
    if (decision.aim == Aim::Versus && decision.skills.spins)
        return reopenedWithin(sequel, kLastingHole);
    return reopenedWithin(sequel, kLastingHole - 1) && loss < kShortHoleLoss;
}

} // namespace quadwell
