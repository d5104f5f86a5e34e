#include "engine/bot/plan.h"

namespace quadwell {
namespace {

/// Plans are too short to use up more rows than this, and a byte holds it.
constexpr int kFarOff = 100;

/// The mean number of unseen pieces that come before a T.
int meanWaitForT(unsigned bag)
{
    constexpr int withoutBag = 6;
    constexpr int inNextBag = 3;
    if (bag == 0)
        return withoutBag;
    const int left = std::popcount(bag);
    return (bag >> indexOf(PieceType::T) & 1) != 0 ? (left - 1) / 2 : left + inNextBag;
}

} // namespace

Planner::Planner(const View &view, const Weights &weights, int maxDepth)
    : m_start{.board = Bitboard::of(view.board),
              .chain = view.chain,
              .waitingGarbage = std::uint8_t(std::min(view.waitingGarbage, kFarOff)),
              .digRows = std::uint8_t(std::min(view.digRows, kBitboardRows - 1))}
    , m_attack(view.attack)
    , m_rotation(view.turning.rotation)
    , m_garbageCap(view.garbageCap)
    , m_locksOut(view.topOut != TopOut::Clutch)
    , m_countsTucks(weights[Term::Tuck] != 0)
{
    if (weights[Term::PieceSaved] != 0)
        m_start.rowsToGoal = std::min(view.rowsToGoal, kFarOff);

    View known = view;
    if (std::has_single_bit(known.bag)) // whoever counts knows the bag's last piece
        known.reveal(kPieceTypes[std::countr_zero(known.bag)]);
    m_pieces = known.queue;
    m_hasSpare = view.holdAllowed && (view.hold || m_pieces.size() > 1);
    if (m_hasSpare) {
        m_start.spare = view.hold.value_or(m_pieces.front());
        if (!view.hold)
            m_pieces.erase(m_pieces.begin());
    }
    m_depth = std::min(maxDepth, static_cast<int>(m_pieces.size()));

    m_waitForT.assign(m_pieces.size() + 1, meanWaitForT(known.bag));
    for (std::size_t ply = m_pieces.size(); ply-- > 0;)
        m_waitForT[ply] = m_pieces[ply] == PieceType::T ? 0 : m_waitForT[ply + 1] + 1;
}

bool Planner::blocksSpawn(const Plan &plan, int ply) const
{
    const PieceType next = ply < std::ssize(m_pieces) ? m_pieces[ply] : PieceType::I;
    return std::ranges::any_of(spawnOf(next, m_rotation).cells(), [&](Point cell) {
        const int y = cell.y - plan.risen;
        return y < 0 || (plan.board.columns[cell.x] & rowBit(y)) != 0;
    });
}

bool isTucked(const Bitboard &board, const Piece &piece)
{
    return std::ranges::any_of(
        piece.cells(), [&](Point cell) { return cell.y < heightOf(board.columns[cell.x]); });
}

} // namespace quadwell
