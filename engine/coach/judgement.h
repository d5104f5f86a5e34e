#pragma once

#include "engine/bot/aim.h"
#include "engine/coach/reason.h"
#include "engine/movegen/view.h"

/// Values and losses are in the evaluation's points: a row sent to an opponent is worth about 100.
namespace quadwell {

/// A move that loses no more than this is as good as the best.
inline constexpr int kGoodLoss = 100;
/// A move that loses this much or more is a mistake, if the board shows why.
inline constexpr int kMistakeLoss = 300;
/// No loss is greater, not even that of the game.
inline constexpr int kMaxLoss = 2000;

/// What a player has shown that they can do. Nothing else is asked of them.
struct Skills {
    bool hold = true;
    bool tucks = true; ///< Sliding under a roof.
    bool quads = true; ///< Keeping a well for them.
    bool spins = true;

    bool operator==(const Skills &) const = default;
};

/// How the better move avoids a hole.
enum class Remedy : std::uint8_t {
    Elsewhere,
    Turn, ///< The same piece in the same spot.
    Swap, ///< The other piece in hand.
    Hold, ///< The other piece, since the one played had no clean place at all.
    Clear,
    Spin,
};

struct Judgement {
    Move played;
    Move better;   ///< The played move itself if the loss is 0.
    int loss = 0;  ///< 0 to kMaxLoss.
    int value = 0; ///< Of the position after the move: 0 (lost) to 100 (clean and promising).
    Reason reason; ///< Of kind None if the move is good.
    bool nearMiss = false; ///< The better move is one column, or one way of turning, away.
    Remedy remedy = Remedy::Elsewhere;

    bool good() const { return loss <= kGoodLoss; }
    bool mistake() const { return loss >= kMistakeLoss && reason.kind != Reason::Kind::None; }
    bool operator==(const Judgement &) const = default;
};

/// Judges one attempt at a position, such as a moment's, in a few milliseconds. Pass the rules of
/// the game it came from, so that the better move respects that gravity. A position without a
/// falling piece deals one first. `piece` must fit the board; if it is of another type than the
/// falling one, hold was used. A perfect clear in view is to be kept.
Judgement judgePlacement(const Rules &rules, Aim aim, const Position &position, const Piece &piece,
                         Spin spin, const Skills &skills = {});

/// The move, and good ones after it for the pieces in view.
std::vector<Move> lineFrom(const Rules &rules, Aim aim, const Position &position, const Move &first,
                           const Skills &skills = {});

} // namespace quadwell
