#pragma once

#include "engine/bot/evaluation.h"
#include "engine/movegen/view.h"

namespace quadwell {

/// Whether a cell of the piece lies under the top of its column.
bool isTucked(const Bitboard &board, const Piece &piece);

/// Where a sequence of moves leads.
struct Plan {
    Bitboard board;
    int reward = 0; ///< For the moves.
    int value = 0;  ///< The reward, and the worth of the board and of what is in hand.
    Chain chain;
    std::uint16_t firstMove = 0;
    /// The piece that may be played in place of the next. While hold is empty, that is the piece
    /// in play, so every plan of one length has the same next piece.
    PieceType spare = PieceType::I;
    std::uint8_t waitingGarbage = 0;
    std::uint8_t risen = 0;
    std::uint8_t digRows = 0;
    std::uint8_t rowsToGoal = 0;
    bool lost = false;
    bool finished = false;
};

/// The rules of planning for one view: which pieces come, and what a move does and is worth.
class Planner {
public:
    Planner(const View &view, const Weights &weights, int maxDepth);

    const Plan &start() const { return m_start; }
    /// The number of moves that can be planned with the pieces known.
    int depth() const { return m_depth; }
    bool hasSpare() const { return m_hasSpare; }
    PieceType pieceAt(int ply) const { return m_pieces[ply]; }
    int waitForT(const Plan &plan, int ply) const
    {
        return m_hasSpare && plan.spare == PieceType::T ? 0 : m_waitForT[ply + 1];
    }

    /// Plays the move of this ply and calls `count(term, amount)` for what it earns.
    template <class Counter>
    void play(Plan &plan, int ply, const Piece &piece, Spin spin, Counter count) const
    {
        if (piece.type != m_pieces[ply])
            plan.spare = m_pieces[ply];
        if (m_countsTucks && isTucked(plan.board, piece))
            count(Term::Tuck, 1);
        plan.board.place(piece);
        const Column rows = plan.board.clearFullRows();
        const bool wasReady = plan.chain.backToBack;
        const Clear clear =
            judgeLock(plan.chain, rows == 0 ? 0 : std::popcount(rows), spin,
                      rows != 0 && plan.risen == 0 && plan.board.height() == 0, m_attack);
        if (piece.type == PieceType::T && (spin != Spin::Full || rows == 0))
            count(Term::WastedT, 1);
        if (rows != 0) {
            const int attack = m_attack.rowsFor(clear);
            countClear(clear, attack, ply, count);
            count(Term::BrokenChain, int(wasReady && !plan.chain.backToBack));
            plan.waitingGarbage = std::max(0, plan.waitingGarbage - attack);
            approachGoal(plan, rows, ply, count);
        } else if (plan.waitingGarbage > 0) {
            const int rising = std::min<int>(plan.waitingGarbage, m_garbageCap);
            plan.waitingGarbage -= rising;
            plan.risen += rising;
            count(Term::GarbageTaken, rising);
        }
        plan.lost = !plan.finished && isLost(plan, piece, ply);
    }

    /// Calls `count(term, amount)` for what the plan has in hand.
    template <class Counter>
    void countHand(const Plan &plan, Counter count) const
    {
        count(Term::BackToBackReady, int(plan.chain.backToBack));
        count(Term::ChainLength, plan.chain.length);
        count(Term::SurgeStored, m_attack.surgeOf(plan.chain.length));
        count(Term::ComboRunning, std::min(plan.chain.clearsInARow, 4));
        count(Term::HeldT, int(m_hasSpare && plan.spare == PieceType::T));
        count(Term::HeldI, int(m_hasSpare && plan.spare == PieceType::I));
    }

private:
    template <class Counter>
    void countClear(const Clear &clear, int attack, int ply, Counter count) const
    {
        const Term first = clear.spin == Spin::Full ? Term::SpinSingle : Term::Single;
        const auto byLines = static_cast<Term>(indexOf(first) + std::min(clear.lines, 4) - 1);
        count(clear.spin == Spin::Mini ? Term::MiniSpin : byLines, 1);
        count(Term::PerfectClear, int(clear.perfect));
        count(Term::BackToBackClear, int(clear.backToBack));
        count(Term::ComboAttack, m_attack.forCombo(clear));
        count(Term::Attack, attack);
        count(Term::EarlyAttack, attack * (m_depth - 1 - ply));
    }

    template <class Counter>
    void approachGoal(Plan &plan, Column rows, int ply, Counter count) const
    {
        const int dug = std::popcount(rows & ~(~Column{0} >> plan.digRows));
        plan.digRows -= dug;
        count(Term::DigRow, dug);
        if (plan.rowsToGoal == 0)
            return;
        const int progress = m_start.digRows > 0 ? dug : std::popcount(rows);
        plan.rowsToGoal = std::max(0, plan.rowsToGoal - progress);
        plan.finished = plan.rowsToGoal == 0;
        if (plan.finished)
            count(Term::PieceSaved, m_depth - ply);
    }

    bool isLost(const Plan &plan, const Piece &locked, int ply) const
    {
        if (m_locksOut && locked.y + plan.risen >= kVisibleRows
            && locked.bottomLeft().y + plan.risen >= kVisibleRows)
            return true;
        const auto &columns = plan.board.columns;
        const Column centre = columns[3] | columns[4] | columns[5] | columns[6];
        return heightOf(centre) + plan.risen > kVisibleRows && blocksSpawn(plan, ply + 1);
    }

    bool blocksSpawn(const Plan &plan, int ply) const;

    Plan m_start;
    AttackTable m_attack;
    Rotation m_rotation;
    int m_garbageCap;
    bool m_locksOut;
    std::vector<PieceType> m_pieces;
    std::vector<int> m_waitForT; ///< By ply, up to and including the one after the last.
    int m_depth = 0;
    bool m_hasSpare = false;
    bool m_countsTucks = false;
};

} // namespace quadwell
