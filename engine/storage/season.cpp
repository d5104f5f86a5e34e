#include "engine/storage/season.h"

#include <algorithm>
#include <cmath>

namespace quadwell {

namespace {

// The most that a match can move a rating. It shrinks as the rating comes to rest on more matches.
constexpr int kFirstStake = 320;
constexpr int kStakeLostPerMatch = 20;
constexpr int kLastStake = 100;
/// A first win lifts the rating at least this far past the rung's: over halfway to the next.
constexpr int kFirstWinLead = 130;

} // namespace

Season Season::of(QList<ScoreRow> rows)
{
    rows.removeIf([](const ScoreRow &row) { return !row.computer || row.computer->rung == 0; });
    std::ranges::sort(rows, [](const ScoreRow &a, const ScoreRow &b) {
        return a.date != b.date ? a.date < b.date : a.id < b.id;
    });
    Season season;
    for (const ScoreRow &row : std::as_const(rows))
        season.add(row.id, row.computer.value().rung, row.won);
    return season;
}

double Season::chanceOf(int rating, int rung)
{
    return 1 / (1 + std::pow(10.0, (rivalOn(rung).rating - rating) / 400.0));
}

int Season::beaten() const
{
    return int(std::ranges::count_if(duels, [](const Totals::Duels &met) { return met.wins > 0; }));
}

int Season::suggested() const
{
    const auto *nearest = std::ranges::min_element(
        kLadder, {}, [this](const Rival &rival) { return std::abs(rival.rating - rating()); });
    return rungOf(nearest->id);
}

std::optional<Season::Step> Season::stepOf(const QUuid &game) const
{
    const auto found = std::ranges::find(steps, game, &Step::game);
    return found != steps.end() ? std::optional(*found) : std::nullopt;
}

void Season::add(const QUuid &game, int rung, bool won)
{
    const int before = rating();
    const int stake = std::max(kLastStake, kFirstStake - kStakeLostPerMatch * int(steps.size()));
    const int moved = before + int(std::lround(stake * (int(won) - chanceOf(before, rung))));
    Totals::Duels &met = duels[rung - 1];
    const int least = won && met.wins == 0 ? rivalOn(rung).rating + kFirstWinLead : kLowestRating;
    ++(won ? met.wins : met.losses);
    const int after = std::max(moved, least);
    steps.push_back({game, after, after - before});
}

} // namespace quadwell
