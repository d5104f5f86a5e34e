#include "engine/coach/sequel.h"

#include "engine/coach/short_hole.h"
#include "engine/coach/stack.h"

namespace quadwell {
namespace {

using Kind = Reason::Kind;

/// Trouble that is over in fewer pieces was as good as planned.
constexpr int kLastingTrouble = 6;
/// A chance that is taken within a bag was only put off.
constexpr int kBag = 7;
constexpr int kNearEnd = 12;

/// Follows cells from move to move until `over(board, cells)`. False if the round ends first.
template <class Over>
bool lastsUntil(Attempts attempts, int index, std::vector<Point> cells, Sequel &sequel, Over over)
{
    for (int i = index;; ++i) {
        sequel.pieces = i - index;
        sequel.time = attempts[i].lockTime - attempts[index].lockTime;
        cells = attempts[i].follow(cells);
        if (attempts[i].last)
            return cells.empty();
        if (over(attempts[i + 1].game.board(), cells))
            return true;
    }
}

Sequel fateOfHoles(Attempts attempts, int index, const std::vector<Point> &holes)
{
    Sequel sequel;
    if (!lastsUntil(attempts, index, holes, sequel, [](const Board &board, auto &cells) {
            std::erase_if(cells, [&](Point cell) { return !isHole(board, cell); });
            return cells.empty();
        }))
        sequel.kind = Sequel::Kind::NeverReopened;
    return sequel;
}

std::optional<Sequel> fateOfPit(Attempts attempts, int index, Point floor)
{
    Sequel sequel;
    bool covered = false;
    const bool ended =
        lastsUntil(attempts, index, {floor}, sequel, [&](const Board &board, auto &cells) {
            covered = !cells.empty() && isHole(board, cells.front());
            return cells.empty() || covered || board.solid(cells.front());
        });
    sequel.kind = ended && !covered ? Sequel::Kind::PitFilled : Sequel::Kind::PitCovered;
    const int pieces = sequel.pieces;
    if (covered && attempts[index + pieces].move.spin == Spin::None) {
        const Attempt &roofing = attempts[index + pieces];
        const Landing landing(Bitboard::of(roofing.game.board()), roofing.move.piece);
        if (fateOfHoles(attempts, index + pieces, cellsOf(landing.newHoles)).pieces
            >= kLastingTrouble)
            return sequel;
    }
    return pieces >= kLastingTrouble ? std::optional(sequel) : std::nullopt;
}

std::optional<Sequel> forcedHole(Attempts attempts, int index, PieceType type)
{
    if (attempts[index].last || attempts[index].risen > 0
        || attempts[index + 1].move.piece.type != type)
        return std::nullopt;
    const Attempt &next = attempts[index + 1];
    const Landing landing(Bitboard::of(next.game.board()), next.move.piece);
    Sequel sequel = fateOfHoles(attempts, index + 1, cellsOf(landing.newHoles));
    sequel.kind = Sequel::Kind::ForcedHole;
    return sequel.pieces >= kLastingHole ? std::optional(sequel) : std::nullopt;
}

std::optional<Sequel> chanceGone(Attempts attempts, int index, const Reason &reason)
{
    const bool perfect = reason.kind == Kind::MissedPerfectClear;
    const Spin spin = reason.kind == Kind::MissedQuad || perfect ? Spin::None : Spin::Full;
    const int last = lastOfRound(attempts, index);
    for (int i = index; i <= std::min(last, index + kBag); ++i) {
        const Clear &clear = attempts[i].clear;
        if (perfect ? clear.perfect : clear.spin == spin && clear.lines >= reason.lines)
            return std::nullopt;
    }
    if (!perfect && last < index + kBag && !attempts[last].lost)
        return std::nullopt;
    // Which row of a perfect clear goes last is open, so it counts at its least.
    const Game &game = attempts[index].game;
    Chain chain = perfect ? Chain{} : game.position().chain;
    const Clear clear =
        judgeLock(chain, perfect ? 1 : reason.lines, spin, perfect, game.rules().attack);
    return Sequel{.kind = Sequel::Kind::ChanceGone,
                  .attack = game.rules().attack.rowsFor(clear),
                  .points = game.rules().scoring.pointsFor(clear, game.level(), game.level())};
}

std::optional<Sequel> danger(Attempts attempts, int index, const Reason &reason)
{
    const int last = lastOfRound(attempts, index);
    const bool lostSoon = attempts[last].lost && last - index <= kNearEnd;
    if (reason.kind == Kind::MissedClear && (lostSoon || reason.lines > 1)
        && attempts[index].risen > 1
        && attempts[index].game.position().garbage.waitingRows() >= attempts[index].risen)
        return Sequel{.kind = Sequel::Kind::GarbageRose, .attack = attempts[index].risen};
    const bool clearedNext = index < last && attempts[index + 1].rows != 0;
    if (lostSoon && !clearedNext)
        return Sequel{.kind = Sequel::Kind::GameLost, .pieces = last - index};
    return std::nullopt;
}

} // namespace

std::optional<Sequel> sequelOf(Attempts attempts, int index, const Reason &reason)
{
    switch (reason.kind) {
    case Kind::CoversGap:
    case Kind::BlocksWell:
    case Kind::BuriesGap: {
        const Sequel sequel = fateOfHoles(attempts, index, reason.cells);
        const bool harmless = reason.kind == Kind::BuriesGap
                                  ? sequel.pieces < kLastingTrouble
                                  : isShortHoleHarmless(attempts, index, sequel);
        return harmless ? std::nullopt : std::optional(sequel);
    }
    case Kind::Uneven:
        return fateOfPit(attempts, index, reason.cells.front());
    case Kind::NextPieces:
        return forcedHole(attempts, index, reason.piece);
    case Kind::MissedQuad:
    case Kind::MissedTSpin:
    case Kind::LosesSlot:
    case Kind::MissedPerfectClear:
        return chanceGone(attempts, index, reason);
    case Kind::EndsGame:
    case Kind::MissedClear:
    case Kind::TooHigh:
        return danger(attempts, index, reason);
    default:
        return std::nullopt;
    }
}

int costOf(const Reason &reason, const Sequel &sequel)
{
    const int lasted = std::min(sequel.pieces, 20);
    const int cells = std::min(int(reason.cells.size()), 4);
    switch (reason.kind) {
    case Kind::CoversGap:
    case Kind::BlocksWell:
        return 200 + 80 * cells + 35 * lasted + (sequel.kind == Sequel::Kind::Reopened ? 0 : 150);
    case Kind::NextPieces:
        return 450 + 35 * lasted;
    case Kind::Uneven:
        return 200 + 25 * lasted + (sequel.kind == Sequel::Kind::PitFilled ? 0 : 300);
    case Kind::BuriesGap:
        return 150 + 25 * lasted;
    case Kind::MissedPerfectClear:
        return 1000;
    default:
        return 300 + 100 * std::min(sequel.attack, 6);
    }
}

} // namespace quadwell
