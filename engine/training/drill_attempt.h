#pragma once

#include "engine/movegen/key_path.h"
#include "engine/rules/event.h"
#include "engine/solver/drawing.h"
#include "engine/solver/route_search.h"

#include <memory>

namespace quadwell {

/// Why a move cannot lead to the goal.
struct Slip {
    enum class Kind : std::uint8_t {
        WrongPlace, ///< `types` has the piece, and `places` where it belongs.
        WrongPiece, ///< It should have been held for the one in `types`.
        NoSpin,
        EarlySpin, ///< Its rows were not full.
        ShutsOut,  ///< The one in `types` could not reach its place afterwards.
        Stuck,     ///< The two in `types` would both have to wait.
        WrongHold, ///< The one in `types` had to be placed first.
        TooHigh,   ///< Above the rows of the perfect clear.
        WallsOff,  ///< `places` has cells that no pieces can fill.
        NoClear,
    };

    Kind kind = Kind::NoClear;
    Queue types;
    std::vector<std::vector<Point>> places; ///< On the board before the move.
    std::optional<Piece> played;
};

/// The keys to a move that need not spin, with whichever spin it can be reached.
KeyPath keysTo(const View &view, Move move);

/// One try at a setup or a perfect clear, as a value. It follows the player's moves for as long as
/// any way to the goal agrees with them, and always has one such way in mind.
class DrillAttempt {
public:
    /// So many are shown, and with the piece in play they are a whole bag.
    static constexpr int kPreviews = kMaxPreviews;

    /// Along any of the routes, and then to a perfect clear if `clearLines` is not 0. Bags after
    /// the first are reordered if need be. Nothing if the pieces in view allow none of the routes.
    static std::optional<DrillAttempt> along(std::shared_ptr<const Routes> routes, int clearLines,
                                             const Position &position);
    /// Nothing if there is no perfect clear of so many rows.
    static std::optional<DrillAttempt> toClear(int lines, const Position &position);

    /// Each takes the position that the move led to. After a slip the attempt is as it was.
    /// A move is judged by what could be seen, and if it needs them the unseen pieces change
    /// places; position() then differs from `after`.
    std::optional<Slip> lock(const Event::Locked &lock, const Position &after);
    std::optional<Slip> hold(const Position &after);

    const Position &position() const { return m_position; }
    bool done() const { return m_order.empty(); }
    /// Whether the setup stands, and the perfect clear is what is left.
    bool clearing() const { return m_clearing; }
    int piecesLeft() const { return int(m_order.size()); }

    // These are of the way in mind, and need an attempt that is not done.
    Move nextMove() const;
    /// What is left of the stage in hand, on the board as it is. The next move comes first.
    std::vector<Part> outline() const;

    /// The board with the outline filled in.
    Board picture() const;
    bool mirrored() const { return route().mirrored; }

private:
    /// A route that agrees with all that has been placed.
    struct Lead {
        std::size_t route = 0;
        unsigned placed = 0;
    };

    const Route &route() const { return (*m_routes)[m_leads.front().route]; }
    unsigned placed() const { return m_leads.front().placed; }
    std::vector<Lead> leadsWith(const Part &part) const;
    bool follow(std::vector<Lead> leads, const Position &position, int seen);
    bool solve(int lines, const Position &position);
    bool mayLeaveRoutes() const;
    Slip offRoute(const Event::Locked &lock, const Part &part) const;
    Slip deadEnd(const Lead &lead, const Position &after, int seen) const;
    Slip noClear(const Piece &piece) const;
    std::vector<Point> placeOf(const Lead &lead, int part) const;

    std::shared_ptr<const Routes> m_routes;
    std::vector<Lead> m_leads; ///< The first is the way in mind.
    std::vector<int> m_order;
    RowTracker m_rows;
    Position m_position;
    int m_clearLines = 0; ///< Those that are left.
    bool m_clearing = false;
};

} // namespace quadwell
