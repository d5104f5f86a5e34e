#include "engine/bot/evaluation.h"

#include "engine/movegen/lanes.h"

namespace quadwell {
namespace {

using namespace lanes;

/// Lanes hold columns, or small numbers in two's complement, or masks of all ones or none.
template <int Bytes>
class Surveyor {
public:
    using V = Vector<Column, Bytes>;

    QUADWELL_LANES Surveyor(Evaluation &evaluation, const Weights &weights, int firstLane)
        : m_out(evaluation)
        , m_weights(weights)
        , m_firstLane(firstLane)
    {
        for (const int x : {0, 1, kEnd, kEnd + 1})
            m_cells[x] = m_shade[x] = ~V{};
        for (int x = kFirst; x < kEnd; ++x)
            setColumn(x, load<V>(&evaluation.boards.columns[x - kFirst][firstLane]));
    }

    QUADWELL_LANES void survey()
    {
        measureHeight();
        measureSlots(); // plays the spins, so that a slot's roof does not count as a fault
        measureHoles();
        measureSurface();
        store(&m_out.value[m_firstLane], m_value);
    }

private:
    static constexpr int kFirst = 2; // two solid columns stand for each wall
    static constexpr int kEnd = kFirst + kColumns;
    using Plane = std::array<V, kEnd + kFirst>;

    struct Slot {
        V found;
        V lines;
    };

    QUADWELL_LANES static V ifNegative(V n) { return V(Vector<int, Bytes>(n) >> 31); }
    QUADWELL_LANES static V ifAny(V bits) { return ifNegative(bits | -bits); }
    QUADWELL_LANES static V ifEqual(V n, unsigned to) { return ifNegative((n ^ to) - 1); }
    QUADWELL_LANES static V positivePart(V n) { return n & ~ifNegative(n); }
    QUADWELL_LANES static V lesser(V a, V b) { return a - positivePart(a - b); }
    QUADWELL_LANES static V lesser(V a, unsigned b) { return a - positivePart(a - b); }
    QUADWELL_LANES static V choose(V mask, V yes, V no) { return (yes & mask) | (no & ~mask); }
    /// The cells and everything below the highest of them.
    QUADWELL_LANES static V shadeOf(V cells) { return cells | -cells; }

    QUADWELL_LANES void setColumn(int x, V cells)
    {
        m_cells[x] = cells;
        m_shade[x] = shadeOf(cells);
    }

    QUADWELL_LANES void count(Term term, V amount)
    {
        store(&m_out.terms[indexOf(term)][m_firstLane], amount);
        m_value += amount * static_cast<unsigned>(m_weights[term]);
    }

    QUADWELL_LANES void measureHeight()
    {
        const V risen = load<V>(&m_out.risen[m_firstLane]);
        const V centre =
            m_shade[kFirst + 3] | m_shade[kFirst + 4] | m_shade[kFirst + 5] | m_shade[kFirst + 6];
        V all = centre;
        for (int x = kFirst; x < kEnd; ++x)
            all |= m_shade[x];
        const V height = countOf(all) + risen;
        const V danger = positivePart(countOf(centre) + risen - 8);
        count(Term::Height, height);
        count(Term::HeightOver10, positivePart(height - 10));
        count(Term::HeightOver15, positivePart(height - 15));
        count(Term::Danger, danger * danger);
    }

    QUADWELL_LANES void measureSlots()
    {
        Slot first{};
        V secondLines{};
        if (m_weights[Term::DoubleSlot] != 0) {
            first = playSlot();
            if (const V cleared = ifAny(first.lines >> 1); any(cleared))
                secondLines = playSlot().lines & cleared;
        }
        count(Term::EmptySlot, first.found & ifEqual(first.lines, 0) & 1);
        count(Term::SingleSlot, ifEqual(first.lines, 1) & 1);
        count(Term::DoubleSlot, ifEqual(first.lines, 2) & 1);
        count(Term::TripleSlot, ifEqual(first.lines, 3) & 1);
        count(Term::SecondSlot, secondLines);
        count(Term::SlotWait, first.found & load<V>(&m_out.waitForT[m_firstLane]));
    }

    /// Finds one T-spin slot, and plays it if it clears two lines or more.
    QUADWELL_LANES Slot playSlot()
    {
        Plane played = m_cells;
        V found{};
        for (int x = kFirst; x < kEnd; ++x) {
            for (const int side : {-1, 1}) {
                const V centre = uprightSlot(x, side) & ~found;
                played[x] |= centre | lift(centre, 1) | lift(centre, -1);
                played[x + side] |= centre;
                found |= ifAny(centre);
            }
        }
        for (int x = kFirst + 1; x < kEnd - 1; ++x) {
            const V centre = (flatSlot(x, -1) | flatSlot(x, 1)) & ~found;
            played[x - 1] |= centre;
            played[x] |= centre | lift(centre, -1);
            played[x + 1] |= centre;
            found |= ifAny(centre);
        }
        V full = ~V{};
        for (int x = kFirst; x < kEnd; ++x)
            full &= played[x];
        const V lines = countOf(full);
        const V worthIt = ifAny(lines >> 1);
        if (any(worthIt)) {
            for (full &= worthIt; any(full); full &= full - 1) {
                const V above = topOf(full) - 1;
                const V moving = (above | topOf(full)) & ifAny(full);
                for (int x = kFirst; x < kEnd; ++x)
                    played[x] = choose(moving, lift(played[x] & above, -1), played[x]);
            }
            for (int x = kFirst; x < kEnd; ++x)
                setColumn(x, choose(worthIt, played[x], m_cells[x]));
        }
        return {found, lines};
    }

    /// The centre of a T that points down, under a roof on the side away from `open`.
    QUADWELL_LANES V flatSlot(int x, int open) const
    {
        const V roofed = m_cells[x - open];
        return lift(topOf(m_cells[x + open]) & ~m_shade[x] & roofed, 1) & ~roofed
               & lift(roofed, -1);
    }

    /// The centre of a T that points to `side`, kicked two rows down from under a roof.
    QUADWELL_LANES V uprightSlot(int x, int side) const
    {
        const V shaft = ~m_cells[x];
        const V ledge = topOf(m_cells[x + side]) & ~lift(m_shade[x + 2 * side], -1);
        const V back = m_cells[x - side];
        return lift(ledge & shaft & back, -1) & ~m_cells[x + side] & shaft & lift(shaft & back, 1)
               & lift(shaft, -2) & lift(m_cells[x], -3);
    }

    QUADWELL_LANES void measureHoles()
    {
        V holeRows{};
        for (int x = kFirst; x < kEnd; ++x)
            holeRows |= m_shade[x] & ~m_cells[x];
        V holes{};
        V roofs{};
        V overhangs{};
        V cover{};
        V topCover{};
        for (int x = kFirst; x < kEnd; ++x) {
            const V cells = m_cells[x];
            const V gaps = m_shade[x] & ~cells;
            const V walledIn =
                (m_shade[x - 1] | m_shade[x - 2]) & (m_shade[x + 1] | m_shade[x + 2]);
            const V justAbove = lift(gaps, 1) | lift(gaps, 2);
            holes += countByByte(gaps);
            roofs += countByByte(cells & lift(gaps, 1));
            overhangs += countByByte(gaps & ~walledIn);
            cover += countByByte(cells & (justAbove | lift(justAbove, 2)));
            topCover += countByByte(cells & ifAny(gaps & topOf(holeRows)) & ~shadeOf(holeRows));
        }
        count(Term::Holes, sumOfBytes(holes));
        count(Term::HoleRows, countOf(holeRows));
        count(Term::Roofs, sumOfBytes(roofs));
        count(Term::Overhangs, sumOfBytes(overhangs));
        count(Term::Cover, sumOfBytes(cover));
        count(Term::TopCover, sumOfBytes(topCover));
    }

    QUADWELL_LANES void measureSurface()
    {
        Plane heights;
        heights[kFirst - 1] = heights[kEnd] = V{} + kBitboardRows;
        V lowest = ~V{} >> 1; // the height, and the column in the low four bits
        V changes = countByByte(~m_cells[kFirst]);
        for (int x = kFirst; x < kEnd; ++x) {
            heights[x] = countOf(m_shade[x]);
            lowest = lesser(lowest, heights[x] << 4 | static_cast<unsigned>(kEnd - 1 - x));
            changes += countByByte(m_cells[x] ^ m_cells[x + 1]);
        }
        count(Term::RowChanges, sumOfBytes(changes) - 2 * kBitboardRows); // an empty row has two

        const V well = (kColumns - 1) - (lowest & 15);
        V steps{};
        V squares{};
        V pits{};
        V readyRows = ~V{};
        V wellShade{};
        V previous = choose(ifEqual(well, 0), heights[kFirst + 1], heights[kFirst]);
        for (int x = kFirst; x < kEnd; ++x) {
            const V isWell = ifEqual(well, x - kFirst);
            const V height = choose(isWell, previous, heights[x]);
            const V step = positivePart(height - previous) + positivePart(previous - height);
            const V capped = lesser(step, 6);
            steps += step;
            squares += capped * capped;
            pits += positivePart(lesser(heights[x - 1], heights[x + 1]) - heights[x] - 2) & ~isWell;
            readyRows &= m_cells[x] | isWell;
            wellShade |= m_shade[x] & isWell;
            previous = height;
        }
        count(Term::Steps, steps);
        count(Term::StepsSquared, squares);
        count(Term::Pits, pits);
        measureWell(well, readyRows, wellShade);
    }

    QUADWELL_LANES void measureWell(V column, V readyRows, V shade)
    {
        // Only the ready rows that run up unbroken from the well's floor count.
        V broken = ~readyRows & ~shade;
        for (const int rows : {1, 2, 4, 8, 16})
            broken |= lift(broken, rows);
        const V depth = countOf(~broken & ~shade);
        const V fromWall = lesser(column, (kColumns - 1) - column);
        count(Term::WellDepth, lesser(depth, 4));
        count(Term::WellSurplus, lesser(positivePart(depth - 4), 8));
        count(Term::WellAtWall, ifEqual(fromWall, 0) & 1);
        count(Term::WellSecondFromWall, ifEqual(fromWall, 1) & 1);
        count(Term::WellThirdFromWall, ifEqual(fromWall, 2) & 1);
        store(&m_out.wellColumn[m_firstLane], column);
    }

    Evaluation &m_out;
    const Weights &m_weights;
    int m_firstLane;
    Plane m_cells;
    Plane m_shade;
    V m_value{};
};

struct SurveyKernel {
    Evaluation &evaluation;
    const Weights &weights;

    template <int Bytes>
    QUADWELL_LANES void run()
    {
        for (int lane = 0; lane < evaluation.boards.size; lane += Bytes / sizeof(Column))
            Surveyor<Bytes>(evaluation, weights, lane).survey();
    }
};

} // namespace

void Evaluation::run(const Weights &weights)
{
    lanes::run(SurveyKernel{*this, weights});
}

} // namespace quadwell
