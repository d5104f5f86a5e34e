#pragma once

#include "engine/movegen/move.h"
#include "engine/rules/game.h"

namespace quadwell {

inline constexpr unsigned kWholeBag = (1U << kPieceTypes.size()) - 1;

/// Whether the move generator and the key paths, and so the bot, can play by these rules.
constexpr bool canPlan(const Rules &rules)
{
    return rules.timing.control == Timing::Control::Continuous
           && std::ranges::count(kTabledRotations, rules.turning.rotation) > 0;
}

/// What a player can see or count. The bot and the coach are given nothing else.
struct View {
    Board board;
    std::vector<PieceType> queue; ///< The piece in play, then the previews.
    std::optional<Piece> falling; ///< Where the piece in play is, if it has left the spawn.
    Spin spin = Spin::None;
    std::optional<PieceType> hold;
    bool holdAllowed = true; ///< By the rules.
    bool holdUsed = false;
    Turning turning;
    AttackTable attack;
    int garbageCap = kMaxRowsPerRise;
    TopOut topOut = TopOut::AboveWell;
    Chain chain;
    unsigned bag = 0; ///< What is left in it after the queue, as bits by type; 0 without a bag.
    int waitingGarbage = 0;
    int digRows = 0;    ///< The lowest rows, which Dig wants cleared.
    int rowsToGoal = 0; ///< Lines, or dig rows if there are any; 0 without a goal.

    /// Without a falling piece, the next one is dealt.
    static View of(const Rules &rules, Position position);
    static View of(const Game &game) { return of(game.rules(), game.position()); }

    /// The piece that hold would bring in, if it can be pressed and that piece is known.
    std::optional<PieceType> heldAlternative() const;
    /// Where a new piece of this type starts. Nothing if it is blocked.
    std::optional<Piece> entryOf(PieceType type) const;
    /// Locks a piece and moves the queue on. False, with nothing done, if the piece is not in
    /// hand or does not rest there.
    bool play(const Move &move);
    /// Adds a preview and takes it out of the bag.
    void reveal(PieceType type);

    bool operator==(const View &) const = default;
};

} // namespace quadwell
