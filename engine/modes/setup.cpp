#include "engine/modes/setup.h"

#include <algorithm>

namespace quadwell {

Setup Setup::of(const Mode &mode, const Difficulty &difficulty, std::uint64_t seed,
                const RuleSet &ruleSet)
{
    Setup setup;
    setup.modeId = mode.id;
    setup.rules = mode.rules;
    setup.ruleSetId = ruleSet.id;
    ruleSet.applyTo(setup.rules);
    setup.ranking = mode.ranking;
    setup.figures = mode.figures;
    setup.editable = mode.editable;
    if (mode.opponent)
        setup.seats.push_back({*mode.opponent});
    setup.roundsToWin = mode.roundsToWin;
    setup.seed = seed;
    if (mode.takesDifficulty) {
        setup.difficultyKey = difficulty.key;
        setup.difficultyName = difficulty.name;
        difficulty.applyTo(setup.rules);
    }
    return setup;
}

Position Setup::firstPosition() const
{
    if (start)
        return *start;
    Position position = Position::fresh(rules.randomizer, seed);
    position.board = board;
    position.garbage.digRowsOnBoard =
        std::min({board.height(), rules.goal.digRows, kMaxRowsPerRise});
    return position;
}

Rules Setup::rulesFor(int seat) const
{
    Rules own = rules;
    seats[seat].handicap.applyTo(own);
    return own;
}

std::optional<Occupant> Setup::opponent() const
{
    return seats.size() > 1 ? std::optional(seats[1].occupant) : std::nullopt;
}

bool Setup::shows(Figure figure) const
{
    return std::ranges::find(figures, figure) != figures.end();
}

bool Setup::ranks(const Game &game) const
{
    if ((ranking == Ranking::Time || mustFinish) && game.status() != Status::Finished)
        return false;
    if (ranking == Ranking::Lasting)
        return game.tally().pieces > 0;
    return ranking == Ranking::Time || (ranking == Ranking::Score && game.tally().score > 0);
}

} // namespace quadwell
