#include "engine/solver/book.h"

#include "engine/solver/perfect_clear.h"

#include <bit>
#include <utility>

namespace quadwell {

namespace {

constexpr int kPiecesPerBag = kPieceTypes.size();
/// A stage is a bag, and its T may wait in hold for so many pieces of the next.
constexpr int kLongestWait = 7;

std::vector<Part> partsOf(std::span<const Placed> placements)
{
    std::vector<Part> parts;
    RowTracker rows;
    int risen = 0;
    for (const Placed &placed : placements) {
        rows.raise(placed.garbageRisen - std::exchange(risen, placed.garbageRisen));
        parts.push_back({.type = placed.piece.type,
                         .cells = rows.cellsOf(placed.piece),
                         .spinLines = placed.spin == Spin::Full ? std::popcount(placed.rows) : 0});
        rows.clear(placed.rows);
    }
    return parts;
}

/// How a game's placements lie on one route.
struct Likeness {
    int firstStage = 0; ///< Its parts that were placed; 0 if too few were.
    std::vector<int> placements;

    auto rank() const { return std::pair(firstStage, placements.size()); }
};

Likeness likenessOf(const Route &route, const std::vector<Part> &played)
{

    Likeness likeness;
    int missing = 0;
    bool spun = false;
    for (const Part &part : route.parts) {
        const auto found = std::ranges::find_if(played, [&](const Part &other) {
            return other.samePlace(part) && other.spinLines >= part.spinLines;
        });
        const bool came = found != played.end();
        if (came)
            likeness.placements.push_back(int(found - played.begin()));
        if (part.stage == 0) {
            likeness.firstStage += int(came);
            missing += int(!came && part.spinLines == 0);
            spun |= came && part.spinLines > 0;
        }
    }
    // A spin in the book's slot shows the intent, wherever the last piece went.
    return missing <= int(spun) ? likeness : Likeness{};
}

std::optional<int> spinIndex(const Route &route, const std::vector<Part> &played)
{
    std::optional<int> last;
    for (const Part &part : route.parts) {
        if (part.spinLines == 0)
            continue;

        const int end =
            std::min(int(played.size()), (part.stage + 1) * kPiecesPerBag + kLongestWait);
        const auto first = played.begin() + std::min(last.value_or(-1) + 1, end);
        const auto found =
            std::ranges::find(first, played.begin() + end, part.spinLines, &Part::spinLines);
        if (found == played.begin() + end)
            break;
        last = int(found - played.begin());
    }
    return last;
}

/// Where all the player's own cells have cleared, whatever garbage lies beneath them.
std::optional<int> clearIndex(int lines, const std::vector<Part> &played)
{
    const int pieces = lines * kColumns / 4;
    const auto within = [&](const Part &part) {
        return std::ranges::all_of(part.cells,
                                   [&](Point cell) { return cell.y >= 0 && cell.y < lines; });
    };
    if (std::ssize(played) < pieces
        || !std::all_of(played.begin(), played.begin() + pieces, within))
        return std::nullopt;
    return pieces - 1;
}

} // namespace

Routes Opener::standingStages() const
{
    Routes stages;
    for (const Route &route : routes) {
        Route first = route;
        std::erase_if(first.parts,
                      [](const Part &part) { return part.stage > 0 || part.spinLines > 0; });
        if (std::ranges::count(stages, first.parts, &Route::parts) == 0)
            stages.push_back(std::move(first));
    }
    return stages;
}

std::optional<PieceType> Opener::carried() const
{
    Queue seen;
    for (const Part &part : routes.front().parts) {
        if (part.stage == 0 && std::ranges::count(seen, part.type) > 0)
            return part.type;
        seen.push_back(part.type);
    }
    return std::nullopt;
}

std::vector<int> Opener::spins() const
{
    std::vector<int> lines;
    for (const Part &part : routes.front().parts) {
        if (part.spinLines > 0)
            lines.push_back(part.spinLines);
    }
    return lines;
}

std::optional<Odds> firstBagOdds(const Opener &opener, const Effort &effort)
{
    const Routes stages = opener.standingStages();
    const std::optional<PieceType> carried = opener.carried();
    const Queue held = carried ? Queue{*carried} : Queue{};
    const int pieces = std::clamp(int(stages.front().parts.size()),
                                  kPiecesPerBag + int(held.size()), kPiecesPerBag + 2);
    return coverOdds(stages, Pattern::after(held, (1U << kPiecesPerBag) - 1, pieces), Hold::Allowed,
                     effort);
}

std::optional<Odds> secondBagOdds(const Opener &opener, const Effort &effort)
{
    Queue held(kPieceTypes.begin(), kPieceTypes.end());
    for (const PieceType placed : opener.routes.front().types())
        std::erase(held, placed);
    return clearOdds(
        {.board = opener.drawings.front(), .lines = opener.clearLines},
        Pattern::after(held, (1U << kPiecesPerBag) - 1, int(held.size()) + kPiecesPerBag), effort);
}

std::optional<OpenerMatch> findOpener(const Book &book, std::span<const Placed> placements)
{
    const std::vector<Part> played =
        partsOf(placements.first(std::min<std::size_t>(placements.size(), kLongestOpening)));
    OpenerMatch match;
    const Route *taken = nullptr;
    Likeness best;
    for (const Opener &opener : book) {
        for (const Route &route : opener.routes) {
            Likeness likeness = likenessOf(route, played);
            if (likeness.rank() > best.rank()) {
                best = std::move(likeness);
                match.opener = &opener;
                taken = &route;
            }
        }
    }
    if (taken == nullptr)
        return std::nullopt;

    const int lines = match.opener->clearLines;
    match.mirrored = taken->mirrored;
    match.payOff = lines > 0 ? clearIndex(lines, played) : spinIndex(*taken, played);
    for (int i = 0; i < std::ssize(played); ++i) {
        if (i <= match.payOff.value_or(-1) || std::ranges::count(best.placements, i) > 0)
            match.placements.push_back(i);
    }
    return match;
}

} // namespace quadwell
