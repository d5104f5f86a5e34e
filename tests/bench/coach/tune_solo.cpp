// Tunes the weights of a solo aim by play (SPSA): two opposite nudges of the weights play the same
// pieces, and the weights move toward the one that did better at the mode's goal.

#include "engine/modes/match.h"
#include "tests/support/solo_play.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace quadwell;

/// Tuning keeps to seeds from here on, and measuring to those below.
constexpr std::uint64_t kFirstSeed = std::uint64_t{1} << 40;
constexpr int kMeasuredGames = 200;
constexpr int kMarathonPieces = 100;
constexpr int kLongestRace = 300;
/// A tuck takes a person about as long as this many pieces more.
constexpr double kPiecesPerTuck = 0.5;
constexpr Budget kBudget{.width = 12, .stopWhenAgreed = true};

/// Points a piece at level 1, or minus the pieces to the goal.
double resultOf(const Mode &mode, const Weights &weights, std::uint64_t seed)
{
    const Setup setup = Setup::of(mode, {}, seed);
    const bool race = aimOf(setup) != Aim::Score;
    const test::SoloResult result = test::playSolo(Match(setup).game(), weights, kBudget,
                                                   race ? kLongestRace : kMarathonPieces);
    if (race)
        return result.lost ? -kLongestRace : -result.pieces - kPiecesPerTuck * result.tucks;
    return result.lost ? 0 : double(result.points) / kMarathonPieces;
}

double meanOf(const Mode &mode, const Weights &weights)
{
    double sum = 0;
    for (int seed = 0; seed < kMeasuredGames; ++seed)
        sum += resultOf(mode, weights, seed);
    return sum / kMeasuredGames;
}

void tune(const Mode &mode, int games)
{
    const Weights &first = weightsFor(aimOf(Setup::of(mode)));
    std::array<double, kTerms> point{};
    std::ranges::copy(first.points, point.begin());
    const auto at = [&](const std::array<double, kTerms> &nudge, int sign) {
        Weights weights;
        for (std::size_t i = 0; i < kTerms; ++i)
            weights.points[i] = int(std::lround(point[i] + sign * nudge[i]));
        return weights;
    };
    Random random{1};
    double spread = 0;
    for (int game = 0; game < games; ++game) {
        std::array<double, kTerms> nudge{};
        for (std::size_t i = 0; i < kTerms; ++i) {
            // A term that the mode does not use stays out, and so do those of a danger that this
            // player never gets into.
            const auto term = static_cast<Term>(i);
            const bool fixed = first.points[i] == 0
                               || (term >= Term::HeightOver10 && term <= Term::Danger)
                               || term == Term::Exposure;
            nudge[i] =
                fixed ? 0 : (0.3 * std::abs(first.points[i]) + 1) * (2 * random.below(2) - 1);
        }
        const std::uint64_t seed = kFirstSeed | random.next();
        const double lead =
            resultOf(mode, at(nudge, 1), seed) - resultOf(mode, at(nudge, -1), seed);
        spread += (std::abs(lead) - spread) / (game + 1);
        const double step = std::lerp(0.04, 0.01, double(game) / games)
                            * std::clamp(lead / (spread + 1e-9), -2.0, 2.0);
        for (std::size_t i = 0; i < kTerms; ++i)
            point[i] += step * nudge[i];
    }
    const Weights tuned = at({}, 0);
    for (std::size_t i = 0; i < kTerms; ++i)
        std::printf("%s %d\n", std::string(nameOf(static_cast<Term>(i))).c_str(), tuned.points[i]);
    std::printf("# over %d other games: %.2f before, %.2f after\n", kMeasuredGames,
                meanOf(mode, first), meanOf(mode, tuned));
}

} // namespace

int main(int argc, char **argv)
{
    const Mode *mode = argc == 3 ? findMode(argv[1]) : nullptr;
    const long games = argc == 3 ? std::strtol(argv[2], nullptr, 10) : 0;
    if (mode == nullptr || games < 1) {
        std::fputs("Usage: tune_solo marathon|sprint|dig GAMES\n", stderr);
        return 2;
    }
    tune(*mode, int(games));
}
