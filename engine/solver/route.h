#pragma once

#include "engine/movegen/move.h"
#include "engine/rules/rotation.h"
#include "engine/solver/order.h"

#include <unordered_map>

namespace quadwell {

/// One piece of a setup.
struct Part {
    PieceType type = PieceType::I;
    Cells cells{};     ///< Sorted, and as if no row ever cleared.
    int stage = 0;     ///< The drawing that it is from; as a rule, its bag.
    int spinLines = 0; ///< If not 0, it is a pay-off: a full T-spin that clears so many rows.

    bool samePlace(const Part &other) const { return type == other.type && cells == other.cells; }
    bool operator==(const Part &) const = default;
};

/// Where every piece of a setup goes. It fixes no order, so a piece of the second bag may be placed
/// early. There are at most kMostOrdered parts, and a subset of them is a set of bits.
struct Route {
    Board start;
    std::vector<Part> parts;
    bool mirrored = false;

    Queue types() const;
    unsigned all() const { return (1U << parts.size()) - 1; }

    /// The rows that these parts have cleared.
    RowSet clearedBy(unsigned placed) const;
    /// A part on the board as it is after these.
    Cells cellsOf(unsigned placed, int part) const;
    /// Nothing while rows that must clear divide it.
    std::optional<Piece> pieceOf(unsigned placed, int part) const;

    bool operator==(const Route &) const = default;
};

/// Turns placements in a game into cells as if no row ever cleared and no garbage rose.
class RowTracker {
public:
    RowTracker();

    /// Sorted. A cell among the garbage has a row below 0.
    Cells cellsOf(const Piece &piece) const;
    Point cellOf(Point cell) const;
    void clear(RowSet rows);
    void raise(int garbageRows);

private:
    std::vector<int> m_rows;
};

/// Says which part can be placed after which, by the move generator, and remembers its answers.
class RouteReach {
public:
    /// The route must outlive it.
    explicit RouteReach(const Route &route, Turning turning = {});

    bool canPlay(unsigned placed, int next);

private:
    bool reaches(unsigned placed, int next) const;

    const Route &m_route;
    Turning m_turning;
    std::unordered_map<unsigned, bool> m_answers;
};

} // namespace quadwell
