#include "engine/rules/finesse.h"

#include <algorithm>
#include <map>
#include <span>

namespace quadwell {
namespace {

struct Route {
    Piece piece;
    std::vector<FinesseKey> keys;
};

Piece afterKey(const Board &board, Piece piece, FinesseKey key, Rotation rotation)
{
    if (key.button != Button::Left && key.button != Button::Right) {
        const Turn quarter =
            key.button == Button::Clockwise ? Turn::Clockwise : Turn::Anticlockwise;
        const auto result = tryTurn(
            board, piece, key.button == Button::HalfTurn ? Turn::Half : quarter, {rotation});
        return result ? result->piece : piece;
    }
    const int dx = key.button == Button::Left ? -1 : 1;
    for (int steps = key.toWall ? kColumns : 1; steps > 0 && board.fits(piece.moved(dx, 0));
         --steps)
        piece.x += dx;
    return piece;
}

/// Breadth first, so the first route to any placement is a shortest one.
std::vector<Route> routesOf(PieceType type, Rotation rotation)
{
    constexpr std::array<FinesseKey, 7> keys{{{Button::Left, true},
                                              {Button::Right, true},
                                              {Button::Left},
                                              {Button::Right},
                                              {Button::Clockwise},
                                              {Button::Anticlockwise},
                                              {Button::HalfTurn}}};
    const Board empty;
    std::vector<Route> routes{{spawnOf(type, rotation), {}}};
    for (std::size_t i = 0; i < routes.size(); ++i) {
        for (const FinesseKey key : std::span(keys).first(plansHalfTurns(rotation) ? 7 : 6)) {
            Route next{afterKey(empty, routes[i].piece, key, rotation), routes[i].keys};
            next.keys.push_back(key);
            if (std::ranges::none_of(routes, [&](const Route &known) {
                    return known.piece.x == next.piece.x
                           && known.piece.orientation == next.piece.orientation;
                }))
                routes.push_back(std::move(next));
        }
    }
    return routes;
}

Piece onFloor(const Piece &piece)
{
    return piece.moved(0, -piece.bottomLeft().y);
}

bool underRoof(const Board &board, const Piece &piece)
{
    for (const Point cell : piece.cells()) {
        for (int y = cell.y + 1; y < kRows; ++y) {
            if (board.solid({cell.x, y}))
                return true;
        }
    }
    return false;
}

} // namespace

const std::vector<FinesseKey> &shortestKeys(const Piece &piece, Rotation rotation)
{
    static const auto known = [] {
        std::map<std::pair<Rotation, PieceType>, std::vector<Route>> all;
        for (const Rotation tabled : kTabledRotations) {
            for (const PieceType type : kPieceTypes)
                all[{tabled, type}] = routesOf(type, tabled);
        }
        return all;
    }();
    const auto &routes =
        known.at({known.contains({rotation, piece.type}) ? rotation : Rotation::Srs, piece.type});
    const Piece target = onFloor(piece);
    const auto found = std::ranges::find_if(
        routes, [&](const Route &route) { return onFloor(route.piece).sameCells(target); });
    return (found == routes.end() ? routes.front() : *found).keys;
}

int finesseFaults(const Board &board, const Piece &piece, Spin spin, int inputs, Rotation rotation)
{
    if (inputs == 0 || spin != Spin::None || underRoof(board, piece))
        return 0;
    return std::max(0, inputs - static_cast<int>(shortestKeys(piece, rotation).size()));
}

} // namespace quadwell
