#include "engine/bot/hint.h"

#include "engine/bot/search.h"
#include "engine/movegen/key_path.h"

namespace quadwell {

std::optional<Move> hintFor(const Game &game, Aim aim, const std::stop_token &stop)
{
    constexpr Budget budget{.width = 600, .stopWhenAgreed = true};
    if (!game.piece() || !canPlan(game.rules()))
        return std::nullopt;
    const View view = View::of(game);
    const std::vector<Move> moves = reachableMoves(view, Reach::of(game, kHumanPace));
    const std::optional<Choice> choice =
        search(view, moves, weightsFor(aim, view.attack), budget, stop);
    return choice ? std::optional(choice->move) : std::nullopt;
}

} // namespace quadwell
