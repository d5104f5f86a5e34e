#include "engine/training/practice_pages.h"

#include "engine/formats/fumen_position.h"
#include "engine/formats/fumen_problem.h"
#include "engine/formats/fumen_quiz.h"

namespace quadwell {

namespace {

QString quizOf(const Position &position, int pieces, const QString &comment)
{
    FumenQuiz quiz{.hold = position.hold, .remark = comment};
    PieceQueue queue = position.beforeSpawn().queue;
    for (int i = 0; i < std::min(pieces, Deal::kHorizon); ++i)
        quiz.pieces.push_back(queue.take());
    return quiz.comment();
}

bool hasQuizQueue(const FumenPage &page)
{
    const std::optional<FumenQuiz> quiz = FumenQuiz::parse(page.comment);
    return quiz && !quiz->pieces.empty();
}

} // namespace

std::string findCommentPattern(const FumenPage &page)
{
    if (hasQuizQueue(page))
        return {};
    return FinderOptions::parse(remarkOf(page)).pattern.value_or(QString()).toStdString();
}

FumenPage pageOf(const PracticeHistory &history)
{
    const Game &game = history.game();
    const int known = int(history.current().deal.known(game).size());
    return {game.board(), game.piece(), quizOf(game.position(), known, history.current().comment)};
}

std::vector<FumenPage> lineOf(const PracticeHistory &history)
{
    const std::vector<PracticeStep> &steps = history.steps();
    std::size_t first = history.cursor();
    std::size_t last = first;
    while (steps[first].played)
        --first;
    while (last + 1 < steps.size() && steps[last + 1].played)
        ++last;

    const Game end(history.game().rules(), {}, steps[last].position);
    const int pieces = Deal::takenIn(end.position()) + int(steps[last].deal.known(end).size());
    std::vector<FumenPage> pages;
    for (std::size_t i = first; i <= last; ++i) {
        const Position &position = steps[i].position;
        pages.push_back({position.board, i < last ? steps[i + 1].played : std::nullopt,
                         quizOf(position, pieces - Deal::takenIn(position), steps[i].comment)});
    }
    return pages;
}

PracticeStep stepAt(const std::vector<FumenPage> &pages, std::size_t index, PieceQueue queue,
                    const std::string &savedPattern)
{
    const FumenPage &page = pages[index];
    const std::string pattern = savedPattern.empty() ? findCommentPattern(page) : savedPattern;
    queue.upcoming.clear();
    Position onPage = positionAt(pages, index, std::move(queue));
    if (savedPattern.empty() && !pattern.empty())
        onPage.board = mergeLockedPiece(page);
    PracticeStep step{onPage, Deal::exactly(onPage.beforeSpawn().queue.upcoming), remarkOf(page)};
    const auto drawn =
        Deal::draw(pattern.empty() && !hasQuizQueue(page) ? step.deal.text() + "*p7" : pattern,
                   step.position.queue.random);
    if (const Deal *deal = std::get_if<Deal>(&drawn))
        step.deal = *deal;

    step.position = step.deal.dealInto(step.position);
    if (onPage.piece && pattern.empty()) {
        step.position.queue.take();
        step.position.piece = onPage.piece;
    }
    return step;
}

} // namespace quadwell
