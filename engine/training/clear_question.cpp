#include "engine/training/clear_question.h"

#include <map>

namespace quadwell {

namespace {

constexpr int kUsualLines = 4;
/// Up to here a queue is solved in microseconds, so many can be tried.
constexpr int kFewPieces = 5;
constexpr std::uint64_t kManySamples = 840;

using Picture = std::map<Point, PieceType>;

Picture pictureOf(const Solution &solution)
{
    Picture picture;
    for (const Solution::Step &step : solution.steps) {
        for (const Point cell : step.drawn)
            picture[cell] = step.piece.type;
    }
    return picture;
}

Pattern literal(const Queue &pieces)
{
    return Pattern::after(pieces, 0, int(pieces.size()));
}

} // namespace

ClearQuestion::ClearQuestion(const Game &game, const Deal &deal)
    : m_view(View::of(game))
    , m_ofPattern(deal.open(game.position()))
    , m_dealt(m_ofPattern ? deal.whole(game.position()) : deal.ahead(game))
{
    m_view.board.clearFullRows();
    m_view.queue = deal.known(game);
    const Queue known = piecesInView(m_view);
    m_pieces = m_ofPattern ? literal(m_view.hold ? Queue{*m_view.hold} : Queue()).then(m_dealt)
                           : literal(known).then(m_dealt.rest(m_view.queue));
    for (const ClearTask &task : tasksOf(m_view)) {
        const bool farOff = task.lines > kUsualLines && task.pieces() > std::ssize(known);
        if (cutFor(task, m_pieces).size() > kMostQueues || (farOff && !m_tasks.empty()))
            break;
        m_tasks.push_back(task);
    }
}

ClearQuestion::Obstacle ClearQuestion::obstacle() const
{
    if (!m_tasks.empty())
        return Obstacle::None;
    if (board().height() > kMostClearLines)
        return Obstacle::TooHigh;
    return tasksOf(m_view).empty() ? Obstacle::CellsLeftOver : Obstacle::TooManyQueues;
}

std::vector<ClearQuestion::Way> ClearQuestion::findWays(const std::stop_token &stop) const
{
    std::vector<Way> ways;
    std::vector<Picture> shown;
    for (const Solution &solution : clearsInView(m_view, kMostWays, stop)) {
        ways.push_back({solution, movesOf(m_view, solution)});
        shown.push_back(pictureOf(solution));
    }
    for (Way &way : waysOfOtherQueues(stop)) {
        if (ways.size() < kMostWays && std::ranges::count(shown, pictureOf(way.solution)) == 0)
            ways.push_back(std::move(way));
    }
    return ways;
}

std::vector<ClearQuestion::Way> ClearQuestion::waysOfOtherQueues(const std::stop_token &stop) const
{
    if (!m_ofPattern)
        return {};
    using CountedWay = std::pair<int, Way>;
    std::map<Picture, CountedWay> found;
    Solver solver;
    for (const ClearTask &task : m_tasks) {
        const Pattern pattern =
            m_dealt.cut(cutFor(task, m_pieces).length() - (m_view.hold ? 1 : 0));
        const bool quick = task.pieces() <= kFewPieces;
        const std::uint64_t samples =
            std::min<std::uint64_t>(pattern.size(), quick ? kManySamples : kMostWays);
        for (std::uint64_t i = 0; i < samples && !stop.stop_requested(); ++i) {
            View view = m_view;
            view.queue = pattern.queue(i * pattern.size() / samples);
            for (const Solution &solution :
                 solver.solutions(task, piecesInView(view), quick ? kMostWays : 1, stop)) {
                auto &[queues, way] = found[pictureOf(solution)];
                if (queues++ == 0)
                    way = {solution, movesOf(view, solution), view.queue};
            }
        }
    }
    std::vector<CountedWay> tallies;
    tallies.reserve(found.size());
    for (auto &[picture, tally] : found)
        tallies.push_back(std::move(tally));
    std::ranges::sort(tallies, std::greater(), &CountedWay::first);
    std::vector<Way> ways(tallies.size());
    std::ranges::transform(tallies, ways.begin(), &CountedWay::second);
    return ways;
}

std::vector<Chance> ClearQuestion::countChances(const Effort &effort) const
{
    std::vector<Chance> chances;
    for (const ClearTask &task : m_tasks) {
        // Beside the highest, the others take no time.
        const bool highest = &task == &m_tasks.back();
        const std::optional<Odds> odds =
            clearOdds(task, m_pieces, highest ? effort : Effort{effort.threads, effort.stop});
        if (!odds)
            return {};
        chances.push_back({task.lines, *odds});
    }
    return chances;
}

} // namespace quadwell
