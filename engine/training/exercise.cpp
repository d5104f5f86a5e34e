#include "engine/training/exercise.h"

#include "engine/rules/names.h"
#include "engine/training/hint_progress.h"

#include <utility>

namespace quadwell {
namespace {

bool hasHoles(const Board &board)
{
    for (int y = 1; y < kRows; ++y) {
        if ((board.row(y) & ~board.row(y - 1)) != 0)
            return true;
    }
    return false;
}

Button buttonOf(char letter)
{
    using enum Button;
    constexpr std::string_view letters = "lLrRdcah!";
    constexpr std::array buttons{Left,      Left,          Right, Right,   SoftDrop,
                                 Clockwise, Anticlockwise, Hold,  HardDrop};
    return buttons.at(letters.find(letter));
}

} // namespace

Verdict ExerciseGoal::judge(const Clear &clear, const Position &position) const
{
    const bool met = position.tally.lines >= lines && clear.lines >= linesAtOnce
                     && clear.combo >= combo && (!tSpin || clear.spin == Spin::Full)
                     && (!perfectClear || clear.perfect) && !(noHoles && hasHoles(position.board));
    if (met)
        return Verdict::Solved;
    return position.tally.pieces < pieces ? Verdict::Open : Verdict::Failed;
}

std::vector<FinesseKey> Exercise::Step::findKeys(const Game &game) const
{
    const auto hold = std::ranges::find(keys, Button::Hold, &FinesseKey::button);
    return findRemainingKeys(game, {lock.piece, lock.clear.spin},
                             {hold == keys.end() ? keys.begin() : hold + 1, keys.end()});
}

Setup Exercise::setup() const
{
    Position position = Position::fresh(Randomizer::Bag, 0);
    position.board = parseBoard(board).value();
    position.queue.prepend(parsePieces(queue).value());
    Setup result = practiceSetup(position);
    result.rules.previews = static_cast<int>(queue.size()) - 1;
    result.rules.hold = solution.find('h') != std::string::npos;
    return result;
}

std::vector<Exercise::Step> Exercise::solve() const
{
    const Setup start = setup();
    Game game(start.rules, {}, start.start.value());
    std::vector<Step> steps;
    Step step{.before = game.board()};
    for (const char letter : solution) {
        const bool held = letter == 'L' || letter == 'R' || letter == 'd';
        step.keys.push_back({buttonOf(letter), held});
        Events events;
        for (int i = 0; i < (held ? kRows : 1); ++i)
            game.tap(buttonOf(letter), events);
        if (const auto *lock = firstOf<Event::Locked>(events)) {
            step.lock = *lock;
            step.after = game.position();
            steps.push_back(std::exchange(step, {.before = game.board()}));
        }
    }
    return steps;
}

Setup practiceSetup(const Position &position, const Setup &from)
{
    const RuleSet ruleSet =
        from.ruleSetId == kStandardRuleSet ? RuleSet() : RuleSet{from.ruleSetId, from.rules};
    Setup setup = Setup::of(*findMode("practice"), {}, 0, ruleSet);
    setup.rules.randomizer = position.queue.randomizer;
    setup.rules.shaft = from.rules.shaft;
    // An imported round takes its drop points from its log.
    setup.rules.scoring.dropPoints |= from.seats.front().handling.guided;
    setup.start = position;
    return setup;
}

} // namespace quadwell
