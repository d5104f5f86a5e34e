#include "engine/modes/daily.h"

#include "engine/modes/daily_pictures.h"

#include <algorithm>
#include <cstdio>
#include <numeric>

namespace quadwell {
namespace {

using Kind = Daily::Kind;

struct Range {
    int least = 0;
    int most = 0;

    int draw(Random &random) const { return least + random.below(most - least + 1); }
};

struct Recipe {
    std::string_view name;
    Ranking ranking = Ranking::Time;
    Range target;
    Range level{1, 1};
};

// Frozen, like all else here: any change gives two versions of the game different days.
constexpr std::array<Recipe, Daily::kKinds> kRecipes{{
    {"dig", Ranking::Time, {8, 12}},
    {"no-hold", Ranking::Time, {20, 25}},
    {"blitz", Ranking::Score, {60, 60}, {3, 5}},
    {"picture", Ranking::Time, {}},
    {"speed", Ranking::Score, {25, 30}, {7, 8}},
    {"fog", Ranking::Time, {18, 22}},
    {"quads", Ranking::Time, {2, 3}},
}};

const Recipe &recipeOf(Kind kind)
{
    return kRecipes[static_cast<std::size_t>(kind)];
}

/// Days since Monday, 1 January of the year 1.
int numberOf(std::chrono::year_month_day date)
{
    using std::chrono::sys_days;
    return static_cast<int>((sys_days(date) - sys_days(std::chrono::year(1) / 1 / 1)).count());
}

std::array<int, Daily::kKinds> shuffledKinds(int week)
{
    std::array<int, Daily::kKinds> order{};
    std::iota(order.begin(), order.end(), 0);
    Random random{~static_cast<std::uint64_t>(week)};
    for (int last = Daily::kKinds - 1; last > 0; --last)
        std::swap(order[last], order[random.below(last + 1)]);
    return order;
}

/// Each week has every kind once. The swap leaves Sunday alone, so no week needs more history.
Kind kindOn(int day)
{
    const int week = day / Daily::kKinds;
    std::array order = shuffledKinds(week);
    if (order.front() == shuffledKinds(week - 1).back())
        std::swap(order[0], order[1]);
    return static_cast<Kind>(order[day % Daily::kKinds]);
}

Board pictureOn(int day)
{
    return dailyPicture(day / Daily::kKinds % kDailyPictures);
}

} // namespace

Daily Daily::on(std::chrono::year_month_day date)
{
    const int day = numberOf(date);
    Random random{static_cast<std::uint64_t>(day)};
    Daily daily{.date = date, .kind = kindOn(day), .seed = random.next() >> 32};
    const Recipe &recipe = recipeOf(daily.kind);
    daily.level = recipe.level.draw(random);
    daily.target =
        daily.kind == Kind::Picture ? pictureOn(day).height() : recipe.target.draw(random);
    return daily;
}

std::string Daily::key() const
{
    std::array<char, 24> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", int(date.year()),
                  unsigned(date.month()), unsigned(date.day()));
    return text.data();
}

Ranking Daily::ranking() const
{
    return recipeOf(kind).ranking;
}

Setup Daily::setup() const
{
    using enum Figure;
    Setup setup{.modeId = std::string(kDailyModeId),
                .difficultyKey = key(),
                .rules = {.startLevel = level, .speedCap = 1}, // gravity stays at the start level
                .ranking = ranking(),
                .mustFinish = true,
                .figures = {Time, LinesLeft, Pace},
                .seed = seed};
    Rules &rules = setup.rules;
    switch (kind) {
    case Kind::Picture:
        setup.start = Position::fresh(rules.randomizer, seed);
        setup.start->board = pictureOn(numberOf(date));
        setup.start->garbage.digRowsOnBoard = target;
        [[fallthrough]];
    case Kind::Dig:
        rules.goal.digRows = target;
        setup.figures = {Time, DigRowsLeft, Pieces};
        break;
    case Kind::NoHold:
        rules.goal.lines = target;
        rules.hold = false;
        break;
    case Kind::Blitz:
        rules.goal.timeLimit = target * 1000;
        setup.figures = {Score, TimeLeft, Lines};
        break;
    case Kind::Speed:
        rules.goal.lines = target;
        setup.figures = {Score, LinesLeft, Time};
        break;
    case Kind::Fog:
        rules.goal.lines = target;
        rules.previews = 1;
        rules.ghost = false;
        break;
    case Kind::Quads:
        rules.goal.quads = target;
        setup.figures = {Time, QuadsLeft, Pieces};
        break;
    }
    return setup;
}

std::string_view nameOf(Daily::Kind kind)
{
    return recipeOf(kind).name;
}

} // namespace quadwell
