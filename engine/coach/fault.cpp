#include "engine/coach/fault.h"

#include "engine/coach/stack.h"
#include "engine/movegen/placements.h"
#include "engine/solver/outlook.h"

#include <utility>

namespace quadwell {
namespace {

using Kind = Reason::Kind;

/// From this height, waiting garbage included, getting down comes before all else.
constexpr int kHighStack = 13;
/// A hole under more cells than this is too far down to plan for.
constexpr int kShallowCover = 4;

std::vector<Point> pointsOf(const Piece &piece)
{
    const Cells cells = piece.cells();
    return {cells.begin(), cells.end()};
}

int topOf(const Piece &piece)
{
    return std::ranges::max(piece.cells(), {}, &Point::y).y + 1;
}

/// The empty cells of these rows.
std::vector<Point> gapsIn(const Bitboard &board, Column rows)
{
    Bitboard gaps;
    for (int x = 0; x < kColumns; ++x)
        gaps.columns[x] = rows & ~board.columns[x];
    return cellsOf(gaps);
}

/// Each check gives a reason and its cures, or no cures.
class Inspector {
public:
    explicit Inspector(const Decision &decision)
        : m_decision(decision)
        , m_view(decision.view)
        , m_piece(decision.played.piece)
        , m_board(Bitboard::of(m_view.board))
        , m_landing(m_board, m_piece)
        , m_slot(bestSlotOf(m_board, m_view.turning))
        , m_slotLinesAfter(bestSlotOf(m_landing.after, m_view.turning).lines)
    {
    }

    Fault gravest(const std::function<bool(const Reason &)> &counts) const
    {
        for (const auto check :
             {&Inspector::endsGame, &Inspector::missesPerfectClear, &Inspector::spoilsSlot,
              &Inspector::coversGap, &Inspector::missesQuad, &Inspector::missesClear,
              &Inspector::leavesNoRoom, &Inspector::digsPit, &Inspector::buriesGap,
              &Inspector::buildsHigh}) {
            if (Fault fault = (this->*check)();
                !fault.cures.empty() && (!counts || counts(fault.reason)))
                return fault;
        }
        return {};
    }

private:
    /// A cure never makes a hole, or the player could not see why it is one.
    template <class Test>
    Fault cured(Reason reason, Test test) const
    {
        Fault fault{std::move(reason)};
        for (const Move &move : m_decision.moves) {
            if (const Landing landing(m_board, move.piece);
                !landing.makesHole() && test(move, landing))
                fault.cures.push_back(move);
        }
        return fault;
    }

    bool isHigh() const
    {
        return m_board.height() >= kVisibleRows / 2
               && m_board.height() + m_view.waitingGarbage >= kHighStack;
    }

    View after(const Move &move) const
    {
        View view = m_view;
        view.play(move);
        return view;
    }

    Fault endsGame() const
    {
        const auto survives = [&](const Move &move, const Landing &) {
            const View view = after(move);
            return view.queue.empty() || view.entryOf(view.queue.front());
        };
        if (topOf(m_piece) < kVisibleRows || survives(m_decision.played, m_landing))
            return {};
        return cured({Kind::EndsGame, pointsOf(m_piece)}, survives);
    }

    Fault missesPerfectClear() const
    {
        const std::vector<Move> &clear = m_decision.clear;
        if (clear.empty() || m_landing.after == Bitboard{}
            || !clearsInView(after(m_decision.played), 1).empty())
            return {};
        int cells = 4 * int(clear.size());
        for (const Column column : m_board.columns)
            cells += std::popcount(column);
        return {{.kind = Kind::MissedPerfectClear,
                 .cells = gapsIn(m_board, -rowBit(cells / kColumns - 1)),
                 .lines = cells / kColumns,
                 .count = int(clear.size())},
                {clear.front()}};
    }

    Fault spoilsSlot() const
    {
        if (!m_decision.skills.spins || !m_decision.scoresBonuses()
            || (m_decision.played.spin == Spin::Full && m_landing.rows != 0))
            return {};
        const bool tInView =
            m_view.hold == PieceType::T || std::ranges::count(m_view.queue, PieceType::T) > 0;
        if (m_slot.lines < 2 || !tInView)
            return {};
        Reason reason{
            .kind = Kind::MissedTSpin, .cells = pointsOf(m_slot.piece), .lines = m_slot.lines};
        const auto spins = [](const Move &move, const Landing &landing) {
            return move.spin == Spin::Full && landing.lines() >= 2;
        };
        if (m_piece.type == PieceType::T)
            return cured(reason, spins);
        if (m_slotLinesAfter >= 2)
            return {};
        reason.kind = Kind::LosesSlot;
        return cured(reason, [&](const Move &move, const Landing &landing) {
            return spins(move, landing) || bestSlotOf(landing.after, m_view.turning).lines >= 2;
        });
    }

    bool fillsNewHoles(const Move &move) const
    {
        return std::ranges::all_of(cellsOf(m_landing.newHoles),
                                   [&](Point hole) { return move.piece.covers(hole); });
    }

    /// Whether, after the move, a T has a full spin that passes the test.
    template <class Test>
    bool leavesSpin(Test test) const
    {
        return std::ranges::any_of(
            Placements::movesOn(m_landing.after, PieceType::T, m_view.turning),
            [&](const Move &move) { return move.spin == Spin::Full && test(move); });
    }

    /// A T can spin in under the new roof, nose down, though its rows are not yet full.
    bool roofsUnfinishedSlot() const
    {
        return m_landing.rows == 0 && leavesSpin([&](const Move &move) {
                   return move.piece.orientation == Orientation::South && fillsNewHoles(move);
               });
    }

    /// A strong player may count on a piece in view that gets under the new roof and fills it.
    bool leavesTuckInView() const
    {
        View view = after(m_decision.played);
        if (view.hold)
            view.queue.push_back(*view.hold);
        const auto fills = [&](const Move &move) {
            return fillsNewHoles(move) && suits(m_decision.skills, view.board, move)
                   && !Landing(m_landing.after, move.piece).makesHole();
        };
        return m_landing.rows == 0 && m_decision.skills.spins
               && std::ranges::any_of(view.queue, [&](PieceType type) {
                      return std::ranges::any_of(
                          Placements::movesOn(m_landing.after, type, view.turning), fills);
                  });
    }

    /// A strong player clears a line knowing what that covers.
    bool isSkim() const { return m_decision.skills.spins && m_landing.rows != 0; }

    Fault coversGap() const
    {
        if (!m_landing.makesHole() || isSkim())
            return {};
        // A roof that makes a slot is what it is there for.
        if (m_slotLinesAfter >= 2 && m_slotLinesAfter > m_slot.lines)
            return {};
        if ((m_decision.skills.spins && m_decision.scoresBonuses() && roofsUnfinishedSlot())
            || leavesTuckInView())
            return {};
        const auto &holes = m_landing.newHoles.columns;
        const auto column = int(
            std::ranges::max_element(holes, {}, [](Column cells) { return std::popcount(cells); })
            - holes.begin());
        Column ready = holes[column];
        for (int x = 0; x < kColumns; ++x)
            ready &= x == column ? ready : m_board.columns[x];
        Reason reason{Kind::CoversGap, cellsOf(m_landing.newHoles), column};
        if (std::popcount(ready) >= kPitDepth) {
            reason.kind = Kind::BlocksWell;
            reason.lines = std::popcount(ready);
            std::erase_if(reason.cells, [&](Point cell) { return cell.x != column; });
        }
        // One clear against another shows no difference.
        return cured(reason, [&](const Move &, const Landing &landing) {
            return m_landing.rows == 0 || landing.rows == 0;
        });
    }

    Fault missesQuad() const
    {
        if (m_decision.skills.spins && m_slotLinesAfter >= 2)
            return {};
        if (m_landing.lines() == 4 || (m_piece.type != PieceType::I && !isHigh()))
            return {};
        Fault fault =
            cured({.kind = Kind::MissedQuad, .lines = 4},
                  [](const Move &, const Landing &landing) { return landing.lines() == 4; });
        if (!fault.cures.empty()) {
            fault.reason.cells = pointsOf(fault.cures.front().piece);
            fault.reason.column = fault.reason.cells.front().x;
        }
        return fault;
    }

    Fault missesClear() const
    {
        if (!isHigh() || m_landing.rows != 0)
            return {};
        for (const int lines : {3, 2, 1}) {
            Fault fault = cured(
                {.kind = Kind::MissedClear, .lines = lines},
                [&](const Move &, const Landing &landing) { return landing.lines() == lines; });
            if (fault.cures.empty())
                continue;
            const Column rows = Landing(m_board, fault.cures.front().piece).rows;
            std::erase_if(fault.cures, [&](const Move &move) {
                return Landing(m_board, move.piece).rows != rows;
            });
            fault.reason.cells = gapsIn(m_board, rows);
            return fault;
        }
        return {};
    }

    bool leavesRoom(const Move &move) const
    {
        const View view = after(move);
        const Bitboard board = Bitboard::of(view.board);
        const auto fits = [&](std::optional<PieceType> type) {
            return type
                   && std::ranges::any_of(
                       Placements::movesOn(board, *type, view.turning),
                       [&](const Move &next) { return !Landing(board, next.piece).makesHole(); });
        };
        return view.queue.empty() || fits(view.queue.front()) || fits(view.heldAlternative());
    }

    Fault leavesNoRoom() const
    {
        if (m_landing.makesHole() || leavesRoom(m_decision.played))
            return {};
        return cured({.kind = Kind::NextPieces,
                      .cells = pointsOf(m_piece),
                      .piece = after(m_decision.played).queue.front()},
                     [&](const Move &move, const Landing &) {
                         return move.hold == m_decision.played.hold && leavesRoom(move);
                     });
    }

    /// One pit is a well; it is the second that hurts.
    Fault digsPit() const
    {
        const int pits = pitsOf(m_landing.after);
        if (m_landing.rows != 0 || pits < 2 || pits <= pitsOf(m_board))
            return {};
        for (int x = 0; x < kColumns; ++x) {
            const int depth = depthAt(m_landing.after, x);
            if (depth < kPitDepth || depthAt(m_board, x) >= kPitDepth)
                continue;
            Reason reason{.kind = Kind::Uneven, .column = x, .lines = depth};
            for (int y = 0; y < depth; ++y)
                reason.cells.push_back({x, heightOf(m_landing.after.columns[x]) + y});
            return cured(reason, [&](const Move &, const Landing &landing) {
                return pitsOf(landing.after) < pits && depthAt(landing.after, x) < kPitDepth;
            });
        }
        return {};
    }

    Fault buriesGap() const
    {
        const Bitboard holes = holesOf(m_board);
        const int top = holes.height() - 1;
        if (top < 0 || isSkim())
            return {};
        const auto isInSlot = [&](Point hole) {
            return m_decision.skills.spins
                   && leavesSpin([&](const Move &move) { return move.piece.covers(hole); });
        };
        for (const Point hole : cellsOf(holes)) {
            const auto piles = [&](const Move &move, const Landing &landing) {
                return std::ranges::any_of(move.piece.cells(), [&](Point cell) {
                    return cell.x == hole.x && cell.y > hole.y && cell.y < kBitboardRows
                           && (landing.rows & rowBit(cell.y)) == 0;
                });
            };
            if (hole.y == top && !isInSlot(hole)
                && heightOf(m_board.columns[hole.x]) - top - 1 <= kShallowCover
                && piles(m_decision.played, m_landing)) {
                return cured({Kind::BuriesGap, {hole}, hole.x},
                             [&](const Move &move, const Landing &landing) {
                                 return !piles(move, landing);
                             });
            }
        }
        return {};
    }

    Fault buildsHigh() const
    {
        const bool central = std::ranges::any_of(
            m_piece.cells(), [](Point cell) { return cell.x >= 3 && cell.x <= 6; });
        if (!central || topOf(m_piece) <= std::max(kHighStack, m_board.height())
            || m_landing.rows != 0)
            return {};
        return cured({Kind::TooHigh, pointsOf(m_piece)}, [&](const Move &move, const Landing &) {
            return topOf(move.piece) + 3 <= topOf(m_piece);
        });
    }

    const Decision &m_decision;
    const View &m_view;
    Piece m_piece;
    Bitboard m_board;
    Landing m_landing;
    Slot m_slot;
    int m_slotLinesAfter;
};

} // namespace

Fault faultOf(const Decision &decision, const std::function<bool(const Reason &)> &counts)
{
    return Inspector(decision).gravest(counts);
}

} // namespace quadwell
