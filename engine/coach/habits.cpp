#include "engine/coach/habits.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <tuple>

namespace quadwell {

namespace {

constexpr int kFewestGames = 2;
constexpr std::size_t kFewestGamesForTrend = 4;
/// A change of fewer standard deviations than this may well be chance.
constexpr double kLeastChange = 1.5;

struct Count {
    int times = 0;
    int pieces = 0;
};

/// A habit while it is being counted.
struct Ledger {
    Habit habit;
    std::map<int, int> timesByGame;
    std::set<Aim> aims;
};

Reason::Kind habitKindOf(const Review::Moment &moment)
{
    const Reason::Kind kind = moment.judgement.reason.kind;
    if (moment.slip)
        return Reason::Kind::None;
    return kind == Reason::Kind::EndsGame ? Reason::Kind::TooHigh : kind;
}

void enter(Ledger &ledger, int game, const Review &review, const Review::Moment &moment)
{
    Habit &habit = ledger.habit;
    habit.kind = habitKindOf(moment);
    habit.slip = moment.slip;
    // One finding stands for all of a game's extra keys.
    const int times = habit.kind == Reason::Kind::ExtraKeys ? std::max(1, moment.sequel.pieces) : 1;
    habit.cost += moment.cost;
    habit.times += times;
    if (momentAt(review, moment.index) == &moment)
        habit.examples.push_back({game, moment.index, moment.cost});
    ledger.timesByGame[game] += times;
    ledger.aims.insert(review.aim);
}

Count sumOf(std::span<const Count> counts)
{
    Count sum;
    for (const Count &count : counts)
        sum = {sum.times + count.times, sum.pieces + count.pieces};
    return sum;
}

/// At an even rate, each fault would fall in the later half as often as a piece does.
Habit::Trend trendOf(std::span<const Count> counts)
{
    if (counts.size() < kFewestGamesForTrend)
        return Habit::Trend::Unknown;
    const Count all = sumOf(counts);
    const Count later = sumOf(counts.last(counts.size() / 2));
    const double share = double(later.pieces) / all.pieces;
    const double change =
        (later.times - all.times * share) / std::sqrt(all.times * share * (1 - share));
    if (std::abs(change) < kLeastChange)
        return Habit::Trend::Steady;
    return change < 0 ? Habit::Trend::Improving : Habit::Trend::Worsening;
}

std::vector<Habit::Example> variedFirst(std::vector<Habit::Example> examples)
{
    std::ranges::sort(examples, std::greater(), [](const Habit::Example &example) {
        return std::tuple(example.cost, example.game, example.index);
    });
    std::set<int> games;
    std::vector<Habit::Example> ordered;
    std::vector<Habit::Example> others;
    for (const Habit::Example &example : examples)
        (games.insert(example.game).second ? ordered : others).push_back(example);
    ordered.insert(ordered.end(), others.begin(), others.end());
    return ordered;
}

Habit close(Ledger ledger, std::span<const Review *const> reviews)
{
    Habit habit = std::move(ledger.habit);
    habit.games = int(ledger.timesByGame.size());
    std::vector<Count> counts;
    for (int game = 0; game < std::ssize(reviews); ++game) {
        const int pieces = int(reviews[game]->placements.size());
        if (pieces == 0 || !ledger.aims.contains(reviews[game]->aim))
            continue;
        counts.push_back({ledger.timesByGame[game], pieces});
        habit.rates.push_back(100.0 * counts.back().times / pieces);
    }
    habit.trend = trendOf(counts);
    habit.examples = variedFirst(std::move(habit.examples));
    return habit;
}

} // namespace

std::vector<Habit> findHabits(std::span<const Review *const> reviews)
{
    std::map<Reason::Kind, Ledger> ledgers;
    for (int game = 0; game < std::ssize(reviews); ++game) {
        const Review &review = *reviews[game];
        for (const auto *moments : {&review.moments, &review.otherMoments}) {
            for (const Review::Moment &moment : *moments)
                enter(ledgers[habitKindOf(moment)], game, review, moment);
        }
    }
    std::vector<Habit> habits;
    for (auto &entry : ledgers) {
        if (std::ssize(entry.second.timesByGame) >= kFewestGames)
            habits.push_back(close(std::move(entry.second), reviews));
    }
    std::ranges::sort(habits, std::greater(),
                      [](const Habit &habit) { return std::pair(habit.cost, habit.kind); });
    habits.resize(std::min<std::size_t>(habits.size(), kMaxHabits));
    return habits;
}

const Review::Moment *momentAt(const Review &review, int index)
{
    for (const auto *moments : {&review.moments, &review.otherMoments}) {
        const auto found = std::ranges::find(*moments, index, &Review::Moment::index);
        if (found != moments->end())
            return &*found;
    }
    return nullptr;
}

bool teachTheSame(const Review::Moment &one, const Review::Moment &other)
{
    return !one.turningPoint && !other.turningPoint && habitKindOf(one) == habitKindOf(other);
}

int repeatsOf(const Review &review, const Review::Moment &moment)
{
    const auto same = [&](const Review::Moment &other) { return teachTheSame(moment, other); };
    const auto first = std::ranges::find_if(review.moments, same);
    return first != review.moments.end() && first->index == moment.index
               ? int(std::ranges::count_if(review.otherMoments, same))
               : 0;
}

} // namespace quadwell
