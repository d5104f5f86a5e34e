#include "engine/training/dealer.h"

#include "engine/solver/perfect_clear.h"
#include "engine/training/opener_book.h"

namespace quadwell {

namespace {

constexpr int kBag = kPieceTypes.size();
constexpr int kMostTries = 400;
constexpr int kClearLines = 4;
constexpr int kClearPieces = kClearLines * kColumns / 4;
constexpr std::size_t kChoices = 3;

template <class T>
void shuffle(std::vector<T> &items, Random &random)
{
    for (auto i = int(items.size()); i > 1; --i)
        std::swap(items[i - 1], items[random.below(i)]);
}

/// Enough whole bags for the longest route, so that all of them can be looked at.
Position freshBags(Random &random)
{
    Position position = Position::fresh(Randomizer::Bag, random.next());
    position.queue.upcoming =
        Pattern::after({}, (1U << kBag) - 1, (kMostOrdered / kBag + 2) * kBag).draw(random);
    return position;
}

Finish finishOf(const Route &route, const Position &position, int seen = kLongestQueue)
{
    return finishRoute(route, 0, Supply::of(position), seen);
}

/// Whichever way the player builds the setup, a perfect clear must follow.
bool alwaysClears(const Opener &opener, const Position &position)
{
    Solver solver;
    return std::ranges::all_of(opener.routes, [&](const Route &route) {
        if (!finishOf(route, position).order)
            return true;
        Board board;
        Queue queue = position.queue.upcoming;
        for (const Part &part : route.parts) {
            queue.erase(std::ranges::find(queue, part.type));
            for (const Point cell : part.cells)
                board.set(cell, Tile::Garbage);
        }
        return solver.solve({.board = board, .lines = opener.clearLines}, queue).has_value();
    });
}

/// The two pieces at which the opener fails. Nothing if the first bag builds it.
std::optional<Queue> stuckIn(const Opener &opener, const Position &position)
{
    Queue stuck;
    for (const Route &route : opener.standingStages()) {
        const Finish finish = finishOf(route, position, kBag);
        if (finish.order)
            return std::nullopt;
        if (stuck.empty())
            stuck = finish.stuck;
    }
    return stuck;
}

/// Places a piece as a game would, through hold if it is not the first of the queue.
void play(Position &position, const Piece &piece)
{
    const PieceType dealt = position.queue.take();
    if (dealt != piece.type)
        position.hold = dealt;
    position.board.place(piece);
    position.board.clearFullRows();
}

bool hasOverhang(const Board &board)
{
    for (int y = 1; y < board.height(); ++y) {
        if ((board.row(y) & ~board.row(y - 1)) != 0)
            return true;
    }
    return false;
}

/// Where a perfect clear starts in real play: the first, the second, or on a setup of the book.
Position clearStart(int pieces, Random &random)
{
    Position position = freshBags(random);
    Queue &queue = position.queue.upcoming;
    const Opener *setup = bookOpener(random.below(3) == 0 ? "grace-system" : "perfect-clear");
    const Route &route = setup->routes[random.below(2) * setup->routes.size() / 2];
    if (pieces <= kClearPieces - std::ssize(route.parts) && random.below(2) == 0) {
        for (const Part &part : route.parts) {
            queue.erase(std::ranges::find(queue, part.type));
            for (const Point cell : part.cells)
                position.board.set(cell, tileOf(part.type));
        }
    } else if (pieces > kClearPieces - kBag + 1) {
        // The first clear left four pieces of a bag. With one in hold, seven more are a whole bag.
        queue.erase(queue.begin(), queue.begin() + kClearPieces - kBag);
    }
    position.hold = position.queue.take();
    return position;
}

} // namespace

std::optional<DrillAttempt> dealOpener(const Opener &opener, std::uint64_t seed, Fit fit,
                                       const std::stop_token &stop)
{
    const auto routes = std::make_shared<const Routes>(opener.routes);
    const auto pictured = std::make_shared<Routes>(1, routes->front());
    if (fit == Fit::AsDrawnOrMirrored && routes->back().mirrored)
        addMirrors(*pictured);
    Random random{seed};
    for (int tries = 0; tries < 2 * kMostTries && !stop.stop_requested(); ++tries) {
        Position position = freshBags(random);
        position.board = routes->front().start;
        position.hold = opener.carried();
        if (fit != Fit::Any && tries < kMostTries) {
            const auto drawn = DrillAttempt::along(pictured, 0, position);
            if (!drawn)
                continue;
            position = drawn->position();
        }
        auto attempt = DrillAttempt::along(routes, opener.clearLines, position);
        if (attempt && (opener.clearLines == 0 || alwaysClears(opener, attempt->position())))
            return attempt;
    }
    return std::nullopt;
}

std::optional<DrillAttempt> dealClear(int pieces, std::uint64_t seed, const std::stop_token &stop)
{
    Random random{seed};
    Solver solver;
    for (int tries = 0; tries < kMostTries && !stop.stop_requested(); ++tries) {
        Position position = clearStart(pieces, random);
        const auto solution = solver.solve({.board = position.board, .lines = kClearLines},
                                           Supply::of(position).queue, stop);
        if (!solution)
            continue;
        int cells = 4 * pieces;
        for (const Solution::Step &step :
             std::span(solution->steps).first(solution->steps.size() - pieces))
            play(position, step.piece);
        for (int y = 0; y < kClearLines; ++y)
            cells += std::popcount(position.board.row(y));
        if (position.board.height() > 0 && !hasOverhang(position.board))
            return DrillAttempt::toClear(cells / kColumns, position);
    }
    return std::nullopt;
}

std::optional<Quiz> dealQuiz(const Opener &answer, const std::vector<const Opener *> &known,
                             std::uint64_t seed, const std::stop_token &stop)
{
    Random random{seed};
    std::vector<const Opener *> others;
    for (const Opener &opener : openerBook())
        others.push_back(&opener);
    std::erase(others, &answer);
    shuffle(others, random);
    std::ranges::partition(
        others, [&](const Opener *other) { return std::ranges::count(known, other) > 0; });
    for (int tries = 0; tries < kMostTries; ++tries) {
        const std::optional<DrillAttempt> attempt =
            dealOpener(answer, random.next(), Fit::AsDrawnOrMirrored, stop);
        if (!attempt)
            break;
        Quiz question{*attempt, {{&answer}}};
        for (const Opener *other : others) {
            if (const std::optional<Queue> stuck = stuckIn(*other, attempt->position()))
                question.choices.push_back({other, *stuck});
            if (question.choices.size() == kChoices) {
                shuffle(question.choices, random);
                return question;
            }
        }
    }
    return std::nullopt;
}

} // namespace quadwell
