#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace quadwell {

enum class PieceType : std::uint8_t { I, O, T, J, L, S, Z };
/// In clockwise order.
enum class Orientation : std::uint8_t { North, East, South, West };
/// The value is the number of clockwise quarter turns.
enum class Turn : std::uint8_t { Clockwise = 1, Half = 2, Anticlockwise = 3 };
enum class Spin : std::uint8_t { None, Mini, Full };

inline constexpr std::array kPieceTypes{PieceType::I, PieceType::O, PieceType::T, PieceType::J,
                                        PieceType::L, PieceType::S, PieceType::Z};
inline constexpr std::array kOrientations{Orientation::North, Orientation::East, Orientation::South,
                                          Orientation::West};

/// An enumerator as an index into a table.
template <class Enum>
constexpr std::size_t indexOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

/// x runs right from column 0; y runs up from the bottom row.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr auto operator<=>(const Point &) const = default;
};

using Cells = std::array<Point, 4>;

constexpr Orientation turned(Orientation from, Turn turn)
{
    return kOrientations[(indexOf(from) + indexOf(turn)) % 4];
}

/// Turns an offset given for north to face the given way.
constexpr Point facing(Point north, Orientation orientation)
{
    for (std::size_t i = 0; i < indexOf(orientation); ++i)
        north = {north.y, -north.x};
    return north;
}

inline constexpr auto kShapes = [] {
    constexpr std::array<Cells, 7> north{{
        {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
        {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
        {{{-1, 0}, {0, 0}, {0, 1}, {1, 0}}},
        {{{-1, 0}, {-1, 1}, {0, 0}, {1, 0}}},
        {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},
        {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
        {{{-1, 1}, {0, 0}, {0, 1}, {1, 0}}},
    }};
    std::array<std::array<Cells, 4>, 7> shapes{};
    for (std::size_t type = 0; type < north.size(); ++type) {
        for (const Orientation orientation : kOrientations) {
            for (std::size_t i = 0; i < 4; ++i)
                shapes[type][indexOf(orientation)][i] = facing(north[type][i], orientation);
        }
    }
    return shapes;
}();

/// A piece's cells as offsets from its centre.
constexpr const Cells &shapeOf(PieceType type, Orientation orientation)
{
    return kShapes[indexOf(type)][indexOf(orientation)];
}

/// (x, y) is the centre, which is always one of the piece's own cells.
struct Piece {
    PieceType type = PieceType::I;
    Orientation orientation = Orientation::North;
    int x = 0;
    int y = 0;

    constexpr Cells cells() const
    {
        Cells result = shapeOf(type, orientation);
        for (Point &cell : result)
            cell = cell + Point{x, y};
        return result;
    }

    /// The least x and the least y among the cells.
    constexpr Point bottomLeft() const
    {
        Point least{x, y};
        for (const Point cell : cells())
            least = {cell.x < least.x ? cell.x : least.x, cell.y < least.y ? cell.y : least.y};
        return least;
    }

    constexpr bool covers(Point point) const
    {
        const Cells own = cells();
        return own[0] == point || own[1] == point || own[2] == point || own[3] == point;
    }

    /// I, O, S and Z have several spellings for the same four cells.
    constexpr bool sameCells(const Piece &other) const
    {
        const Cells own = cells();
        return other.covers(own[0]) && other.covers(own[1]) && other.covers(own[2])
               && other.covers(own[3]);
    }

    constexpr Piece moved(int dx, int dy) const { return {type, orientation, x + dx, y + dy}; }
    constexpr bool operator==(const Piece &) const = default;
};

} // namespace quadwell
