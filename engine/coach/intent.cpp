#include "engine/coach/intent.h"

#include "engine/bot/plan.h"
#include "engine/coach/stack.h"

namespace quadwell {
namespace {

using Highlight = Review::Highlight;

/// A perfect clear of six rows takes fifteen pieces.
constexpr int kLongestClear = 15;
/// A T-spin's parts may lie for three bags, but its rows are not roofed on purpose for so long.
constexpr int kLongestSpinSetup = 21;
constexpr int kLongestDonation = 7;
constexpr int kLongCombo = 5;
/// A combo of single clears pays for a well with this many pieces for each of its rows.
constexpr int kPiecesPerComboRow = 2;
constexpr int kLongRepair = 6;

Landing landingOf(const Attempt &attempt)
{
    return {Bitboard::of(attempt.game.board()), attempt.move.piece};
}

/// Holes that the player made, and not those that came with garbage.
bool hasOwnHoles(const Board &board)
{
    return std::ranges::any_of(cellsOf(holesOf(Bitboard::of(board))), [&](Point hole) {
        for (int x = 0; x < kColumns; ++x) {
            if (board.at({x, hole.y}) == Tile::Garbage)
                return false;
        }
        return true;
    });
}

class Historian {
public:
    explicit Historian(Attempts attempts)
        : m_attempts(attempts)
    {
        play.intents.resize(attempts.size());
    }

    void readRound(int first, int last, const Book *book)
    {
        if (book != nullptr && m_attempts[first].game.board().height() == 0)
            findOpening(first, last, *book);
        int clears = 0;
        int troubled = 0;
        for (int i = first; i <= last; ++i) {
            const Clear &clear = m_attempts[i].clear;
            if (clear.perfect)
                creditPerfectClear(first, i);
            else if (clear.spin == Spin::Full && clear.lines > 0)
                creditSpin(first, i);
            else if (clear.lines == 4)
                play.highlights.push_back({Highlight::Kind::Quad, i});
            clears = clear.lines > 0 ? clears + 1 : 0;
            if (clears >= kLongCombo && (i == last || m_attempts[i + 1].clear.lines == 0))
                creditCombo(first, i, clears);
            const bool holes = hasOwnHoles(m_attempts[i].boardAfter());
            if (!holes && troubled >= kLongRepair && clear.spin == Spin::None && clear.lines > 0)
                play.highlights.push_back({Highlight::Kind::Repair, i, troubled});
            troubled = holes ? troubled + 1 : 0;
        }
    }

    DeliberatePlay play;

private:
    void credit(int index, Intent intent)
    {
        if (play.intents[index] == Intent::None)
            play.intents[index] = intent;
    }

    void findOpening(int first, int last, const Book &book)
    {
        std::vector<Placed> placed;
        int risen = 0;
        for (int i = first; i <= std::min(last, first + kLongestOpening); ++i) {
            placed.push_back(
                {m_attempts[i].move.piece, m_attempts[i].move.spin, m_attempts[i].rows, risen});
            risen += m_attempts[i].risen;
        }
        const std::optional<OpenerMatch> match = findOpener(book, placed);
        if (!match)
            return;
        for (const int index : match->placements)
            credit(first + index, Intent::Opener);
        if (play.openerId.empty())
            play.openerId = match->opener->id;
        if (match->payOff && match->opener->id == play.openerId)
            play.highlights.push_back({Highlight::Kind::Opener, first + *match->payOff});
    }

    void creditPerfectClear(int first, int index)
    {
        play.highlights.push_back({Highlight::Kind::PerfectClear, index});
        for (int i = index; i >= std::max(first, index - kLongestClear); --i) {
            credit(i, Intent::PerfectClear);
            if (m_attempts[i].game.board().height() == 0)
                break;
        }
    }

    std::vector<Point> followed(std::vector<Point> cells, int from, int to) const
    {
        for (int i = from; i < to; ++i)
            cells = m_attempts[i].follow(cells);
        return cells;
    }

    /// A piece builds a spin if it walls or roofs the slot, or fills its rows, and all that it
    /// covered is filled or opened in the course of it.
    bool builds(int index, int spin) const
    {
        const Attempt &payOff = m_attempts[spin];
        const Cells own = m_attempts[index].move.piece.cells();
        const std::vector<Point> cells = followed({own.begin(), own.end()}, index, spin);
        const Piece &t = payOff.move.piece;
        const bool bySlot = std::ranges::any_of(cells, [&](Point cell) {
            return std::abs(cell.x - t.x) <= 1 && cell.y >= t.y - 1
                   && cell.y <= t.y + payOff.clear.lines;
        });
        if (!bySlot && std::ranges::all_of(cells, [&](Point cell) {
                return payOff.follow(cell).has_value();
            }))
            return false;
        std::vector<Point> holes = cellsOf(landingOf(m_attempts[index]).newHoles);
        for (int i = index; i < spin && !holes.empty(); ++i) {
            std::erase_if(holes, [&](Point hole) { return m_attempts[i].move.piece.covers(hole); });
            holes = m_attempts[i].follow(holes);
            const Board &board = m_attempts[i + 1].game.board();
            if (m_attempts[i].clear.spin == Spin::Full)
                std::erase_if(holes, [&](Point hole) { return !isHole(board, hole); });
            else if (!std::ranges::all_of(holes, [&](Point hole) { return isHole(board, hole); }))
                return false; // it had to be dug out
        }
        if (holes.empty() || std::ranges::any_of(holes, [&](Point hole) { return t.covers(hole); }))
            return true;
        const Board after = payOff.last ? payOff.boardAfter() : m_attempts[spin + 1].game.board();
        return (bySlot || payOff.clear.lines == 3) && spin - index <= kLongestDonation
               && std::ranges::none_of(payOff.follow(holes),
                                       [&](Point hole) { return isHole(after, hole); });
    }

    void creditSpin(int first, int index)
    {
        const int lines = m_attempts[index].clear.lines;
        play.highlights.push_back({Highlight::Kind::TSpin, index, lines});
        credit(index, Intent::TSpin);
        for (int i = std::max(first, index - (lines > 1 ? kLongestSpinSetup : kLongestDonation));
             i < index; ++i) {
            if (builds(i, index))
                credit(i, Intent::TSpin);
        }
    }

    /// The well was built by the pieces that lie cleanly in the rows that the combo took.
    void creditCombo(int first, int index, int clears)
    {
        play.highlights.push_back({Highlight::Kind::Combo, index, clears});
        const int start = index - clears + 1;
        for (int i = std::max(first, start - kPiecesPerComboRow * clears); i <= index; ++i) {
            const Cells own = m_attempts[i].move.piece.cells();
            if (i >= start
                || (!landingOf(m_attempts[i]).makesHole()
                    && followed({own.begin(), own.end()}, i, index + 1).size() < own.size()))
                credit(i, Intent::Combo);
        }
    }

    Attempts m_attempts;
};

int meritOf(const Highlight &highlight)
{
    constexpr std::array byKind{100, 90, 30, 20, 40, 25};
    const int perAmount = highlight.kind == Highlight::Kind::TSpin   ? 15
                          : highlight.kind == Highlight::Kind::Combo ? 6
                                                                     : 0;
    return byKind[indexOf(highlight.kind)] + perAmount * highlight.amount;
}

/// The best of each kind, and one for each move.
std::vector<Highlight> bestOf(std::vector<Highlight> all)
{
    std::ranges::sort(all, {},
                      [](const Highlight &one) { return std::pair(-meritOf(one), one.index); });
    std::vector<Highlight> best;
    for (const Highlight &highlight : all) {
        if (std::ssize(best) < kMaxHighlights
            && std::ranges::none_of(best, [&](const Highlight &other) {
                   return other.kind == highlight.kind || other.index == highlight.index;
               }))
            best.push_back(highlight);
    }
    return best;
}

} // namespace

DeliberatePlay deliberatePlayOf(Attempts attempts, const Book *book)
{
    Historian historian(attempts);
    for (int first = 0; first < std::ssize(attempts); first = lastOfRound(attempts, first) + 1)
        historian.readRound(first, lastOfRound(attempts, first), book);
    // Holes that were part of a plan needed no repair.
    std::erase_if(historian.play.highlights, [&](const Highlight &highlight) {
        return highlight.kind == Highlight::Kind::Repair
               && historian.play.intents[highlight.index] != Intent::None;
    });
    historian.play.highlights = bestOf(historian.play.highlights);
    return historian.play;
}

Skills skillsOf(Attempts attempts)
{
    Skills skills{false, false, false, false};
    int lines = 0;
    int quads = 0;
    for (const Attempt &attempt : attempts) {
        skills.hold = skills.hold || attempt.move.hold || attempt.game.position().hold;
        skills.tucks =
            skills.tucks || isTucked(Bitboard::of(attempt.game.board()), attempt.move.piece);
        skills.spins =
            skills.spins || (attempt.clear.spin == Spin::Full && attempt.clear.lines > 1);
        lines += attempt.clear.lines;
        quads += int(attempt.clear.lines == 4);
    }
    // A quad among many singles was luck, and no plan.
    skills.quads = skills.spins || (quads > 0 && 4 * quads >= lines / 4);
    return skills;
}

} // namespace quadwell
