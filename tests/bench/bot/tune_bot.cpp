// Tunes the versus weights by self-play (SPSA): two opposite nudges of all weights play one game,
// and the weights move a little toward the winner's. It prints the column for weights.cpp.
// With "league" it tunes under those rules; "compare" plays their column against that of Versus.

#include "engine/bot/duel.h"
#include "engine/bot/search.h"
#include "engine/modes/rule_sets.h"
#include "engine/movegen/placements.h"

#include <charconv>
#include <cmath>
#include <cstring>
#include <ctime>
#include <iostream>

namespace {

using namespace quadwell;

/// Tuning keeps to seeds from here on, and measuring to those below.
constexpr std::uint64_t kFirstSeed = std::uint64_t{1} << 40;
constexpr int kMaxPieces = 400;
constexpr int kGamesPerReport = 1000;
constexpr double kFirstRate = 0.02;
constexpr double kLastRate = 0.004;

using Reals = std::array<double, kTerms>;

double nudgeOf(Term term, int weight, const Rules &rules)
{
    using enum Term;
    if (term == Tuck || term == DigRow || term == PieceSaved)
        return 0;
    if (term == ChainLength || term == SurgeStored || term == Attack)
        return rules.attack.countsChain() ? 0.3 * std::abs(weight) + 10 : 0;
    const bool comesInNumbers = term <= WellSurplus || term == SlotWait || term == ComboRunning
                                || term == EarlyAttack || term == Exposure;
    return 0.3 * std::abs(weight) + (comesInNumbers ? 2 : 20);
}

Weights rounded(const Reals &point, const Reals &offset = {}, int sign = 0)
{
    Weights weights;
    for (std::size_t i = 0; i < kTerms; ++i)
        weights.points[i] = static_cast<int>(std::lround(point[i] + sign * offset[i]));
    return weights;
}

/// Takes its first moves from the bitboard generator, which is far quicker than the key search.
Contestant playerWith(const Weights &weights, int width, bool seesGarbage)
{
    return [=](View view) {
        view.waitingGarbage *= int(seesGarbage);
        const Bitboard stack = Bitboard::of(view.board);
        std::vector<Move> moves = Placements::movesOn(stack, view.queue.front(), view.turning);
        if (const auto other = view.heldAlternative(); other && other != view.queue.front())
            std::ranges::copy(Placements::movesOn(stack, *other, view.turning),
                              std::back_inserter(moves));
        const auto choice = search(view, moves, weights, {.width = width, .stopWhenAgreed = true});
        return choice ? std::optional(choice->move) : std::nullopt;
    };
}

/// For the first seat. A lead in attack counts a little, as it says more per game than the win.
double outcomeOf(const DuelResult &result)
{
    const double win = result.winner ? 1 - 2 * *result.winner : 0;
    return 0.7 * win + (result.tallies[0].attack - result.tallies[1].attack) / 60.0;
}

void tune(int games, int width, std::uint64_t run, const Rules &rules)
{
    const Weights &first = weightsFor(Aim::Versus, rules.attack);
    Reals point;
    std::ranges::copy(first.points, point.begin());
    Random random{run};
    double pieces = 0;
    double attack = 0;
    for (int game = 1; game <= games; ++game) {
        Reals nudge;
        for (std::size_t i = 0; i < kTerms; ++i)
            nudge[i] =
                nudgeOf(static_cast<Term>(i), first.points[i], rules) * (2 * random.below(2) - 1);
        // TBP does not show it, and has only the standard rules.
        const bool seesGarbage = random.below(2) == 0 || rules != Rules();
        const DuelResult result =
            playDuel({playerWith(rounded(point, nudge, 1), width, seesGarbage),
                      playerWith(rounded(point, nudge, -1), width, seesGarbage)},
                     kFirstSeed | random.next(), game % 2, kMaxPieces, rules);
        const double rate = std::lerp(kFirstRate, kLastRate, double(game) / games);
        for (std::size_t i = 0; i < kTerms; ++i)
            point[i] += rate * outcomeOf(result) * nudge[i];

        pieces += result.tallies[0].pieces;
        attack += result.tallies[0].attack;
        if (game % kGamesPerReport != 0 && game != games)
            continue;
        std::cout << "# " << game << " games, " << pieces / game << " pieces a game, "
                  << attack / pieces << " attack a piece\n";
        for (std::size_t i = 0; i < kTerms; ++i)
            std::cout << nameOf(static_cast<Term>(i)) << ' ' << std::lround(point[i]) << '\n';
        std::cout.flush();
    }
}

void compare(int games, int width, std::uint64_t firstSeed)
{
    const std::array weights{weightsFor(Aim::Versus, kLeagueRules.attack), weightsFor(Aim::Versus)};
    std::array<double, 2> seconds{};
    const auto timed = [&](int side) -> Contestant {
        return [&, side, player = playerWith(weights[side], width, true)](const View &view) {
            const std::clock_t start = std::clock();
            const std::optional<Move> move = player(view);
            seconds[side] += double(std::clock() - start) / CLOCKS_PER_SEC;
            return move;
        };
    };
    double wins = 0;
    for (int game = 0; game < games; ++game) {
        const DuelResult result =
            playDuel({timed(0), timed(1)}, firstSeed + game, game % 2, kLongestDuel, kLeagueRules);
        wins += result.winner ? 1 - *result.winner : 0.5;
    }
    const Interval interval = winInterval(wins, games);
    std::cout << wins << " of " << games << " won (95%: " << interval.low << " to " << interval.high
              << "), thinking " << seconds[0] << " s against " << seconds[1] << " s\n";
}

} // namespace

int main(int argc, char **argv)
{
    std::array<int, 3> numbers{};
    const std::string_view task = argc == 5 ? argv[4] : "";
    bool valid = argc == 4 || task == "league" || task == "compare";
    for (int i = 1; valid && i < 4; ++i) {
        const char *end = argv[i] + std::strlen(argv[i]);
        valid = std::from_chars(argv[i], end, numbers[i - 1]).ptr == end && numbers[i - 1] > 0;
    }
    if (!valid) {
        std::cerr << "Usage: tune_bot GAMES WIDTH SEED [league | compare], each number from 1\n";
        return 2;
    }
    if (task == "compare")
        compare(numbers[0], numbers[1], numbers[2]);
    else
        tune(numbers[0], numbers[1], numbers[2], task == "league" ? kLeagueRules : Rules());
}
