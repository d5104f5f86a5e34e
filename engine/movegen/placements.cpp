// A flood fill on bitboards: a set bit means that the piece's center can be there. Each vector
// lane floods another board. One kernel serves every piece and rotation system: it branches once
// for each table entry, to a loop over the columns in which the vertical shift is a constant.

#include "engine/movegen/placements.h"

#include "engine/movegen/lanes.h"

#include <algorithm>
#include <utility>

namespace quadwell {
namespace {

using namespace lanes;

/// Up to this height, half-size words leave room for any piece above the board.
constexpr int kLowBoard = 12;
/// Up to this height, a piece gets from the spawn to everywhere that is open to the sky.
constexpr int kOpenBoard = 16;
/// The largest offset of a cell or a kick from the center. Each wall is this many columns thick.
constexpr int kMargin = 2;
constexpr int kEnd = kMargin + kColumns;

/// What the kernel needs to know about one piece type in one rotation system.
struct PieceTable {
    PieceType type = PieceType::I;
    Piece spawn;
    int orientationCount = 4; ///< Those that are flooded. Rotation never changes the cells of an O.
    int distinctCount = 4;    ///< Those that differ in their cells.
    /// From the center of a north or east piece to that of the opposite one on the same cells.
    std::array<Point, 2> twinOffsets{};
    /// By target orientation: the bit mask of those from which a planned rotation leads to it.
    std::array<unsigned, 4> sources{};
    /// By target orientation, then source orientation.
    std::array<std::array<Kicks, 4>, 4> kicks{};
};

consteval PieceTable makePieceTable(Rotation rotation, PieceType type)
{
    using enum PieceType;
    PieceTable table{.type = type, .spawn = spawnOf(type, rotation)};
    if (type == O)
        table.orientationCount = table.distinctCount = 1;
    else if (type == I || type == S || type == Z)
        table.distinctCount = 2;
    for (int index = 0; index < 2; ++index) {
        table.twinOffsets[index] = Piece{type, kOrientations[index]}.bottomLeft()
                                   - Piece{type, kOrientations[index + 2]}.bottomLeft();
    }
    for (const Orientation from : kOrientations) {
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise, Turn::Half}) {
            if (turn != Turn::Half || plansHalfTurns(rotation)) {
                const std::size_t target = indexOf(turned(from, turn));
                table.sources[target] |= 1U << indexOf(from);
                table.kicks[target][indexOf(from)] = kicksFor(rotation, type, from, turn);
            }
        }
    }
    return table;
}

constexpr auto kPieceTables = []() consteval {
    std::array<std::array<PieceTable, kPieceTypes.size()>, kTabledRotations.size()> tables;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        for (const PieceType type : kPieceTypes)
            tables[index][indexOf(type)] = makePieceTable(kTabledRotations[index], type);
    }
    return tables;
}();

const PieceTable &findPieceTable(PieceType type, Rotation rotation)
{
    const auto *last = kTabledRotations.end() - 1;
    return kPieceTables[std::find(kTabledRotations.begin(), last, rotation)
                        - kTabledRotations.begin()][indexOf(type)];
}

/// Calls `step(column, rows)` for each column from 0, with `rows` as a compile-time constant.
/// `rows` is at most kMargin in magnitude.
template <int Rows = -kMargin, class Step>
QUADWELL_LANES void forEachColumn(int rows, Step step)
{
    if constexpr (Rows < kMargin) {
        if (rows != Rows)
            return forEachColumn<Rows + 1>(rows, step);
    }
#pragma GCC unroll 10
    for (int column = 0; column < kColumns; ++column)
        step(column, Rows);
}

template <class V>
class FloodFill {
public:
    using Plane = std::array<V, kEnd + kMargin>;

    QUADWELL_LANES FloodFill(const PieceTable &table, const Plane &empty, bool open, bool kicks)
        : m_table(table)
        , m_empty(empty)
        , m_open(open)
        , m_maxKickCount(kicks ? kMostKicks : 1)
    {
    }

    /// Sets of orientations are bit masks. Most boards have no position that needs a rotation, so
    /// only an orientation that still has unreached positions is rotated into.
    QUADWELL_LANES void fill()
    {
        const unsigned all = (1U << m_table.orientationCount) - 1;
        const unsigned distinct = (1U << m_table.distinctCount) - 1;
        unsigned incomplete = all;
        unsigned unseeded = all;
        unsigned grown = all;
        std::array<unsigned, 4> sources{}; // By target: those that grew since it was rotated into.
        while (grown != 0) {
            const int facing = std::countr_zero(grown);
            grown &= grown - 1;
            if (unseeded != 0) {
                seed(facing);
                unseeded &= unseeded - 1;
            }
            if (slide(facing))
                incomplete &= ~(1U << facing);
            if ((incomplete & distinct) == 0)
                return;
            for (unsigned &mask : sources)
                mask |= 1U << facing;
            for (unsigned targets = incomplete; targets != 0 && grown == 0;
                 targets &= targets - 1) {
                const int target = std::countr_zero(targets);
                if (reachByRotation(target, std::exchange(sources[target], 0)))
                    grown = 1U << target;
            }
        }
        for (int facing = 0; m_table.distinctCount == 2 && facing < 2; ++facing)
            mergeTwin(facing);
    }

    /// Calls `sink(group, x, centers)` for each column, and for the groups without a spin. With
    /// `minis`, the pieces that are wedged go to the groups of mini spins.
    template <class Sink>
    QUADWELL_LANES void report(Sink &sink, bool minis) const
    {
        for (int facing = 0; facing < m_table.distinctCount; ++facing) {
#pragma GCC unroll 2
            for (int x = kMargin; x < kEnd; ++x) {
                V centers = m_reached[facing][x] & findResting(facing, x);
                if (minis) { // only a rotation leads to where no move leads out
                    const V stuck = centers & findWedged(facing, x) & ~findSpawn(facing, x);
                    sink(4 + facing, x - kMargin, stuck);
                    centers ^= stuck;
                }
                sink(facing, x - kMargin, centers);
            }
            sink.flush();
        }
    }

    /// The same for a T, in all twelve groups.
    template <class Sink>
    QUADWELL_LANES void reportWithSpins(Sink &sink, bool minisIfWedged) const
    {
#pragma GCC unroll 4
        for (int facing = 0; facing < 4; ++facing) {
            Plane rotated{};
            Plane upgraded{};
            rotateInto(facing, m_table.sources[facing], rotated, upgraded);
            const Plane &reached = m_reached[facing];
#pragma GCC unroll 1
            for (int x = kMargin; x < kEnd; ++x) {
                const Cells &corners = kSpinCorners[facing];
                const CornerSpins<V> spins({findSolid(x, corners[0]), findSolid(x, corners[1]),
                                            findSolid(x, corners[2]), findSolid(x, corners[3])},
                                           rotated[x], upgraded[x]);
                const V moved =
                    reached[x - 1] | reached[x + 1] | lift(reached[x], -1) | findSpawn(facing, x);
                const V stuck = minisIfWedged ? findWedged(facing, x) & ~spins.tight : V{};
                const V resting = reached[x] & findResting(facing, x);
                sink(facing, x - kMargin, resting & (moved | ~(spins.tight | stuck)));
                sink(4 + facing, x - kMargin,
                     resting & (spins.mini | (stuck & (rotated[x] | upgraded[x]))));
                sink(8 + facing, x - kMargin, resting & spins.full);
            }
            sink.flush();
        }
    }

private:
    using Columns = std::array<V, kColumns>;

    QUADWELL_LANES void seed(int facing)
    {
        Columns centers;
        centers.fill(~V{});
#pragma GCC unroll 1
        for (const Point cell : kShapes[indexOf(m_table.type)][facing]) {
            const V *empty = &m_empty[kMargin + cell.x];
            forEachColumn(-cell.y, [&] QUADWELL_LANES_LAMBDA(int column, int rows) {
                centers[column] &= lift(empty[column], rows);
            });
        }
        Plane &fits = m_fits[facing];
        Plane &reached = m_reached[facing];
        for (const int x : {0, 1, kEnd, kEnd + 1})
            fits[x] = reached[x] = V{};
        for (int x = kMargin; x < kEnd; ++x) {
            fits[x] = centers[x - kMargin];
            reached[x] = m_open ? fall(topOf(fits[x]), fits[x]) : V{};
        }
        const int spawnX = kMargin + m_table.spawn.x;
        reached[spawnX] |= fall(fits[spawnX] & findSpawn(facing, spawnX), fits[spawnX]);
    }

    QUADWELL_LANES static V fall(V from, V fits) { return from | (((fits + from) ^ fits) & fits); }

    QUADWELL_LANES V findSolid(int x, Point offset) const
    {
        return ~lift(m_empty[x + offset.x], -offset.y);
    }

    QUADWELL_LANES V findResting(int facing, int x) const
    {
        return m_fits[facing][x] & ~lift(m_fits[facing][x], 1);
    }

    /// Centers from which the piece can go neither left, right nor up.
    QUADWELL_LANES V findWedged(int facing, int x) const
    {
        const Plane &fits = m_fits[facing];
        return ~(fits[x - 1] | fits[x + 1] | lift(fits[x], -1));
    }

    QUADWELL_LANES V findSpawn([[maybe_unused]] int facing, [[maybe_unused]] int x) const
    {
        if constexpr (kLaneBits<V> == kBitboardRows) {
            if (facing == 0 && x == kMargin + m_table.spawn.x)
                return V{} | rowBit(m_table.spawn.y);
        }
        return V{};
    }

    /// Adds all that shifts and falls reach. True if that is every position that fits.
    QUADWELL_LANES bool slide(int facing)
    {
        const Plane &fits = m_fits[facing];
        Plane &reached = m_reached[facing];
        while (true) {
            V fallen{}; // Only these can have a neighbor that neither sweep has reached.
            const auto enter = [&] QUADWELL_LANES_LAMBDA(int x, V &carried) {
                const V shifted = reached[x] | (carried & fits[x]);
                reached[x] = carried = fall(shifted, fits[x]);
                fallen |= carried ^ shifted;
            };
            // The two sweeps are interleaved, because each is limited by its latency.
            V rightward = reached[kMargin];
            V leftward = reached[kEnd - 1];
#pragma GCC unroll 1 // unrolled, they spill registers
            for (int step = 1; step < kColumns; ++step) {
                enter(kMargin + step, rightward);
                enter(kEnd - 1 - step, leftward);
            }
            V missing{};
            for (int x = kMargin; x < kEnd; ++x)
                missing |= reached[x] ^ fits[x];
            if (!any(missing))
                return true;
            if (!any(fallen))
                return false;
        }
    }

    /// Adds what one rotation from the orientations in `sources` reaches. True if that is new.
    QUADWELL_LANES bool reachByRotation(int target, unsigned sources)
    {
        sources &= m_table.sources[target];
        if (sources == 0)
            return false;
        Plane arrivals{};
        rotateInto(target, sources, arrivals, arrivals);
        V gained{};
        for (int x = kMargin; x < kEnd; ++x) {
            gained |= arrivals[x] & ~m_reached[target][x];
            m_reached[target][x] |= fall(arrivals[x], m_fits[target][x]);
        }
        return any(gained);
    }

    /// `upgraded` receives the arrivals by the kick that makes a mini spin a full one.
    QUADWELL_LANES void rotateInto(int target, unsigned sources, Plane &arrivals,
                                   Plane &upgraded) const
    {
        for (; sources != 0; sources &= sources - 1) {
            const int source = std::countr_zero(sources);
            const Kicks &kicks = m_table.kicks[target][source];
            const int kickCount = std::min(kicks.count, m_maxKickCount);
            Columns blocked;
            for (int column = 0; column < kColumns; ++column)
                blocked[column] = m_reached[source][kMargin + column];
#pragma GCC unroll 1
            for (int test = 0; test < kickCount; ++test) {
                const Point kick = kicks.tests[test];
                const V *fits = &m_fits[target][kMargin + kick.x];
                V *output = &(test == kicks.upgrading ? upgraded : arrivals)[kMargin + kick.x];
                forEachColumn(kick.y, [&] QUADWELL_LANES_LAMBDA(int column, int rows) {
                    const V landed = lift(blocked[column], rows) & fits[column];
                    output[column] |= landed;
                    blocked[column] ^= lift(landed, -rows); // only the first test that fits counts
                });
            }
        }
    }

    /// Adds the positions of the opposite orientation, which has the same cells.
    QUADWELL_LANES void mergeTwin(int facing)
    {
        const Point offset = m_table.twinOffsets[facing];
        const V *twin = &m_reached[facing + 2][kMargin + offset.x];
        V *reached = &m_reached[facing][kMargin];
        forEachColumn(-offset.y, [&] QUADWELL_LANES_LAMBDA(int column, int rows) {
            reached[column] |= lift(twin[column], rows);
        });
    }

    const PieceTable &m_table;
    const Plane &m_empty;
    bool m_open; ///< Every position that is open to the sky is reachable.
    int m_maxKickCount;
    std::array<Plane, 4> m_fits;
    std::array<Plane, 4> m_reached;
};

/// Stores the centers of one vector of boards, or counts them if `centres` is null.
template <class V>
struct Collector {
    static constexpr int kLanes = 8 * sizeof(V) / kLaneBits<V>;

    Placements::Centres *centres;
    int firstLane;
    V counts{};
    V byteCounts{};

    /// Must be called after each orientation, before a byte of `byteCounts` can overflow.
    QUADWELL_LANES void flush() { counts += sumOfBytes(std::exchange(byteCounts, V{})); }

    QUADWELL_LANES void operator()(int group, int x, V found)
    {
        using Wide = Vector<Column, kLanes * sizeof(Column)>;
        if (centres == nullptr) {
            byteCounts += countByByte(found);
        } else {
            store(&(*centres)[group][x][firstLane], __builtin_convertvector(found, Wide)
                                                        << (kBitboardRows - kLaneBits<V>));
        }
    }
};

struct FloodKernel {
    const BoardBatch &batch;
    const PieceTable &table;
    Turning turning;
    Placements::Centres *centres;
    std::uint64_t &count;

    template <int Bytes>
    QUADWELL_LANES void run()
    {
        // Lanes past the batch's size hold stale boards, which are flooded but never read.
        Column filled = 0;
        for (const auto &column : batch.columns) {
            for (int lane = 0; lane < batch.size; ++lane)
                filled |= column[lane];
        }
        if (heightOf(filled) <= kLowBoard)
            floodAll<Vector<std::uint16_t, Bytes>>(true);
        else
            floodAll<Vector<Column, Bytes>>(heightOf(filled) <= kOpenBoard);
    }

    template <class V>
    QUADWELL_LANES void floodAll(bool open)
    {
        constexpr int lanes = Collector<V>::kLanes;
        using Wide = Vector<Column, lanes * sizeof(Column)>;
        const bool immobileSpins = detectsImmobileSpin(turning.spins, table.type);
        typename FloodFill<V>::Plane empty{};
        for (int first = 0; first < batch.size; first += lanes) {
            for (int x = 0; x < kColumns; ++x) {
                const Wide column = load<Wide>(&batch.columns[x][first]);
                empty[kMargin + x] =
                    ~__builtin_convertvector(column >> (kBitboardRows - kLaneBits<V>), V);
            }
            FloodFill<V> flood(table, empty, open, turning.kicks);
            flood.fill();
            Collector<V> collector{centres, first};
            if (table.type == PieceType::T && turning.spins != SpinTest::None)
                flood.reportWithSpins(collector, immobileSpins);
            else
                flood.report(collector, immobileSpins);
            for (int lane = 0; lane < std::min(lanes, batch.size - first); ++lane)
                count += collector.counts[lane];
        }
    }
};

std::uint64_t flood(const BoardBatch &batch, PieceType type, Turning turning,
                    Placements::Centres *centres)
{
    std::uint64_t count = 0;
    run(FloodKernel{batch, findPieceTable(type, turning.rotation), turning, centres, count});
    return count;
}

} // namespace

void Placements::find(const BoardBatch &batch, PieceType type, Turning turning)
{
    m_type = type;
    if (type == PieceType::T && turning.spins != SpinTest::None)
        m_groups = 12;
    else
        m_groups = detectsImmobileSpin(turning.spins, type) ? 8 : 4;
    m_facings = findPieceTable(type, turning.rotation).distinctCount;
    flood(batch, type, turning, &m_centres);
}

std::uint64_t Placements::count(const BoardBatch &batch, PieceType type, Turning turning)
{
    return flood(batch, type, turning, nullptr);
}

std::vector<Move> Placements::movesOn(const Bitboard &board, PieceType type, Turning turning)
{
    BoardBatch batch;
    batch.add(board);
    Placements placements;
    placements.find(batch, type, turning);
    std::vector<Move> moves;
    placements.forEach(0, [&](const Piece &piece, Spin spin) { moves.push_back({piece, spin}); });
    return moves;
}

} // namespace quadwell
