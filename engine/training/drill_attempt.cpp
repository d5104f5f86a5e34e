#include "engine/training/drill_attempt.h"

#include "engine/solver/perfect_clear.h"

#include <bit>
#include <limits>

namespace quadwell {

namespace {

constexpr int kAllSeen = std::numeric_limits<int>::max();

/// The length of the supply's beginning that is on the screen.
int shownOf(const Position &position)
{
    return 1 + int(position.hold.has_value()) + DrillAttempt::kPreviews;
}

/// The empty cells on one side of a wall, if their number is no multiple of four. No piece can
/// cross between two columns unless some row is open in both, however rows clear.
std::vector<Point> walledOff(const Board &board, int lines)
{
    std::vector<Point> fewest;
    std::vector<Point> side;
    for (int x = 0; x < kColumns; ++x) {
        bool wall = true;
        for (int y = 0; y < lines; ++y) {
            if (board.solid({x, y}))
                continue;
            side.push_back({x, y});
            wall &= board.solid({x + 1, y});
        }
        if (wall && side.size() % 4 != 0 && (fewest.empty() || side.size() < fewest.size()))
            fewest = side;
        if (wall)
            side.clear();
    }
    return fewest;
}

} // namespace

KeyPath keysTo(const View &view, Move move)
{
    KeyPath path;
    for (const Spin spin : {move.spin, Spin::Mini, Spin::Full}) {
        move.spin = spin;
        if (path.empty())
            path = findKeyPath(view, move, {});
    }
    return path;
}

std::optional<DrillAttempt> DrillAttempt::along(std::shared_ptr<const Routes> routes,
                                                int clearLines, const Position &position)
{
    std::vector<Lead> leads(routes->size());
    for (std::size_t i = 0; i < leads.size(); ++i)
        leads[i].route = i;
    DrillAttempt attempt;
    attempt.m_routes = std::move(routes);
    attempt.m_clearLines = clearLines;
    if (!attempt.follow(std::move(leads), position, shownOf(position)))
        return std::nullopt;
    return attempt;
}

std::optional<DrillAttempt> DrillAttempt::toClear(int lines, const Position &position)
{
    DrillAttempt attempt;
    return attempt.solve(lines, position) ? std::optional(attempt) : std::nullopt;
}

std::optional<Slip> DrillAttempt::lock(const Event::Locked &lock, const Position &after)
{
    const Part part{.type = lock.piece.type,
                    .cells = m_rows.cellsOf(lock.piece),
                    .spinLines = lock.clear.spin == Spin::Full ? lock.clear.lines : 0};
    const std::vector<Lead> leads = leadsWith(part);
    const int seen = shownOf(after) - 1;
    const int linesLeft = std::max(0, m_clearLines - lock.clear.lines);
    const bool stands = m_clearLines > 0 && std::ranges::any_of(leads, [this](const Lead &lead) {
                            return lead.placed == (*m_routes)[lead.route].all();
                        });
    if (m_clearLines > 0 && after.board.height() == 0) {
        m_order.clear();
        m_position = after;
        return std::nullopt;
    }
    if (!stands && follow(leads, after, seen)) {
        m_rows.clear(lock.rows);
        m_clearLines = linesLeft;
        return std::nullopt;
    }

    const bool free = stands || mayLeaveRoutes();
    if (free && solve(linesLeft, after))
        return std::nullopt;
    Slip slip = free            ? noClear(lock.piece)
                : leads.empty() ? offRoute(lock, part)
                                : deadEnd(leads.front(), after, seen);
    slip.played = lock.piece;
    return slip;
}

std::optional<Slip> DrillAttempt::hold(const Position &after)
{
    const int seen = shownOf(after) - int(!m_position.hold.has_value());
    if (follow(m_leads, after, seen) || (mayLeaveRoutes() && solve(m_clearLines, after)))
        return std::nullopt;
    Slip slip{Slip::Kind::WrongHold, {nextMove().piece.type}};
    if (!m_clearing) // there the place is the answer to the puzzle
        slip.places = {placeOf(m_leads.front(), m_order.front())};
    return slip;
}

Move DrillAttempt::nextMove() const
{
    const Part &part = route().parts[m_order.front()];
    return {.piece = route().pieceOf(placed(), m_order.front()).value_or(Piece{}),
            .spin = part.spinLines > 0 ? Spin::Full : Spin::None,
            .hold = part.type != Supply::of(m_position).queue.front()};
}

std::vector<Part> DrillAttempt::outline() const
{
    int stage = std::numeric_limits<int>::max();
    for (const int index : m_order)
        stage = std::min(stage, route().parts[index].stage);
    std::vector<Part> parts;
    for (const int index : m_order) {
        if (!parts.empty() && route().parts[index].stage > stage)
            continue;
        parts.push_back(route().parts[index]);
        parts.back().cells = route().cellsOf(placed(), index);
    }
    return parts;
}

Board DrillAttempt::picture() const
{
    Board board = m_position.board;
    for (const Part &part : outline()) {
        for (const Point cell : part.cells) {
            if (Board::contains(cell))
                board.set(cell, tileOf(part.type));
        }
    }
    return board;
}

std::vector<DrillAttempt::Lead> DrillAttempt::leadsWith(const Part &part) const
{
    std::vector<Lead> leads;
    for (const Lead &lead : m_leads) {
        const std::vector<Part> &parts = (*m_routes)[lead.route].parts;
        const auto found = std::ranges::find_if(parts, [&](const Part &own) {
            return own.samePlace(part) && (own.spinLines == 0 || own.spinLines == part.spinLines);
        });
        if (found != parts.end())
            leads.push_back({lead.route, lead.placed | 1U << (found - parts.begin())});
    }
    return leads;
}

/// Takes up the first lead that can be finished, with the queue as it is if possible.
bool DrillAttempt::follow(std::vector<Lead> leads, const Position &position, int seen)
{
    const Supply supply = Supply::of(position);
    for (const int fixed : {kAllSeen, seen}) {
        for (auto lead = leads.begin(); lead != leads.end(); ++lead) {
            Finish finish = finishRoute((*m_routes)[lead->route], lead->placed, supply, fixed);
            if (!finish.order)
                continue;
            std::rotate(leads.begin(), lead, lead + 1);
            m_leads = std::move(leads);
            m_order = std::move(*finish.order);
            m_position = position;
            Queue &upcoming = m_position.queue.upcoming;
            std::copy_n(finish.queue.rbegin(), upcoming.size() - 1, upcoming.rbegin());
            return true;
        }
        if (m_clearing)
            break;
    }
    return false;
}

/// Takes up a perfect clear as the only route.
bool DrillAttempt::solve(int lines, const Position &position)
{
    const Supply supply = Supply::of(position);
    const std::optional<Solution> solution = Solver().solve(
        {.board = position.board, .lines = lines, .hold = supply.hold}, supply.queue);
    if (!solution)
        return false;
    Route route{.start = position.board};
    m_order.clear();
    for (const Solution::Step &step : solution->steps) {
        m_order.push_back(int(route.parts.size()));
        route.parts.push_back({step.piece.type, step.drawn});
        std::ranges::sort(route.parts.back().cells);
    }
    m_routes = std::make_shared<const Routes>(1, route);
    m_leads = {{}};
    m_rows = {};
    m_position = position;
    m_clearLines = lines;
    m_clearing = true;
    return true;
}

/// Once the smallest setup could stand, any move that keeps a perfect clear is right.
bool DrillAttempt::mayLeaveRoutes() const
{
    const auto isBuilt = [&](const Route &route) {
        return std::ssize(route.parts) <= std::popcount(placed());
    };
    return m_clearing || (m_clearLines > 0 && std::ranges::any_of(*m_routes, isBuilt));
}

Slip DrillAttempt::offRoute(const Event::Locked &lock, const Part &part) const
{
    for (const Lead &lead : m_leads) {
        for (const Part &own : (*m_routes)[lead.route].parts) {
            if (own.samePlace(part))
                return {lock.clear.lines == own.spinLines ? Slip::Kind::NoSpin
                                                          : Slip::Kind::EarlySpin};
        }
    }
    const PieceType due = nextMove().piece.type;
    return {due == part.type ? Slip::Kind::WrongPlace : Slip::Kind::WrongPiece,
            {due},
            {placeOf(m_leads.front(), m_order.front())}};
}

Slip DrillAttempt::deadEnd(const Lead &lead, const Position &after, int seen) const
{
    const Route &taken = (*m_routes)[lead.route];
    const Lead &before = *std::ranges::find(m_leads, lead.route, &Lead::route);
    RouteReach reach(taken);
    std::vector<int> left;
    for (int i = 0; i < std::ssize(taken.parts); ++i) {
        if ((lead.placed >> i & 1) != 0)
            continue;
        if (reach.canPlay(before.placed, i) && !reach.canPlay(lead.placed, i))
            return {Slip::Kind::ShutsOut, {taken.parts[i].type}, {placeOf(before, i)}};
        left.push_back(i);
    }
    Slip slip{Slip::Kind::Stuck, finishRoute(taken, lead.placed, Supply::of(after), seen).stuck};
    for (const PieceType type : slip.types) {
        const auto part = std::ranges::find(left, type, [&](int i) { return taken.parts[i].type; });
        if (part != left.end())
            slip.places.push_back(placeOf(before, *part));
    }
    return slip;
}

Slip DrillAttempt::noClear(const Piece &piece) const
{
    Board board = m_position.board;
    board.place(piece);
    if (board.height() > m_clearLines)
        return {Slip::Kind::TooHigh};
    if (const std::vector<Point> cells = walledOff(board, m_clearLines); !cells.empty())
        return {Slip::Kind::WallsOff, {}, {cells}};
    return {Slip::Kind::NoClear};
}

std::vector<Point> DrillAttempt::placeOf(const Lead &lead, int part) const
{
    const Cells cells = (*m_routes)[lead.route].cellsOf(lead.placed, part);
    return {cells.begin(), cells.end()};
}

} // namespace quadwell
