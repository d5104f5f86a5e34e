#include "engine/formats/fumen_position.h"

#include "engine/formats/fumen_quiz.h"
#include "engine/rules/names.h"

namespace quadwell {

FumenPage fumenPageOf(const Game &game)
{
    std::string quiz = "#Q=[";
    if (const std::optional<PieceType> hold = game.position().hold)
        quiz += letterOf(*hold);
    quiz += "](";
    if (game.piece())
        quiz += letterOf(game.piece()->type);
    quiz += ')';
    for (const PieceType type : game.previews())
        quiz += letterOf(type);
    return {game.board(), game.piece(), QString::fromStdString(quiz)};
}

Position positionAt(const std::vector<FumenPage> &pages, std::size_t index, PieceQueue queue)
{
    const FumenPage &page = pages[index];
    FumenQuiz quiz = FumenQuiz::parse(page.comment).value_or(FumenQuiz());
    std::vector<PieceType> &pieces = quiz.pieces;
    Position position{.board = page.board, .queue = std::move(queue)};
    if (!pieces.empty())
        position.queue.upcoming.clear(); // or every paste would pile up on the last
    if (page.piece) {
        quiz.deal(page.piece->type);
        if (page.board.fits(*page.piece))
            position.piece = page.piece;
        else
            pieces.insert(pieces.begin(), page.piece->type);
    }
    position.hold = quiz.hold;
    position.queue.prepend(pieces);
    return position;
}

QString remarkOf(const FumenPage &page)
{
    const std::optional<FumenQuiz> quiz = FumenQuiz::parse(page.comment);
    return (quiz ? quiz->remark : page.comment).simplified();
}

} // namespace quadwell
