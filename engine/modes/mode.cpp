#include "engine/modes/mode.h"

#include "engine/modes/rule_sets.h"
#include "engine/rules/names.h"

#include <algorithm>

namespace quadwell {
namespace {

constexpr int kFixedSpeed = 1; // a cap below the start level holds gravity at the start level

Mode sprint(std::string_view id, int lines, std::string_view variantOf = {})
{
    return {.id = id,
            .rules = {.speedCap = kFixedSpeed, .goal = {.lines = lines}},
            .ranking = Ranking::Time,
            .figures = {Figure::Time, Figure::LinesLeft, Figure::Pace},
            .variantOf = variantOf,
            .offersRuleSets = true};
}

Mode dig(std::string_view id, int rows, std::string_view variantOf = {})
{
    return {.id = id,
            .rules = {.goal = {.digRows = rows}},
            .ranking = Ranking::Time,
            .figures = {Figure::Time, Figure::DigRowsLeft, Figure::Pieces},
            .variantOf = variantOf};
}

} // namespace

void RuleSet::applyTo(Rules &rules) const
{
    if (!parts)
        return;
    rules.turning = {parts->turning.rotation, rules.turning.kicks, parts->turning.spins};
    rules.scoring = parts->scoring;
    rules.attack = parts->attack;
    rules.timing = parts->timing;
    rules.topOut = parts->topOut;
    rules.exchange = parts->exchange;
}

const std::vector<RuleSet> &allRuleSets()
{
    static const std::vector<RuleSet> sets{{}, {"league", kLeagueRules}};
    return sets;
}

const RuleSet *findRuleSet(std::string_view id)
{
    for (const RuleSet &set : allRuleSets()) {
        if (equalIgnoringCase(set.id, id))
            return &set;
    }
    return nullptr;
}

const std::vector<Mode> &allModes()
{
    using enum Figure;
    static const std::vector<Mode> modes{
        {.id = "marathon",
         .rules = {.goal = {.lines = 150}},
         .ranking = Ranking::Score,
         .figures = {Score, Level, Lines, Time}},
        {.id = "endless",
         .rules = {.levelsByClock = true},
         .ranking = Ranking::Score,
         .figures = {Score, Level, Lines, Time}},
        {.id = "time-attack",
         .rules = {.goal = {.timeLimit = 120'000}},
         .ranking = Ranking::Score,
         .figures = {Score, TimeLeft, Level, Lines}},
        sprint("sprint-20", 20, "sprint"),
        sprint("sprint", 40),
        sprint("sprint-100", 100, "sprint"),
        dig("dig-10", 10, "dig"),
        dig("dig", 18),
        dig("dig-100", 100, "dig"),
        {.id = "zen",
         .rules = {.speedCap = kFixedSpeed, .neverLost = true},
         .figures = {Lines, Pieces, Score}},
        {.id = "basic",
         .rules = kBasicRules,
         .ranking = Ranking::Score,
         .figures = {Score, Level, Time},
         .takesDifficulty = false,
         .group = ModeGroup::Retro},
        {.id = "classic",
         .rules = kClassicRules,
         .ranking = Ranking::Score,
         .figures = {Score, Level, Lines},
         .takesDifficulty = false,
         .offersStartLevel = true,
         .group = ModeGroup::Retro},
        {.id = "versus",
         .figures = {Attack, AttackRate, Pace, GarbageCleared},
         .opponent = Occupant::bot(1),
         .group = ModeGroup::Together,
         .offersRuleSets = true},
        {.id = "two-player",
         .figures = {Attack, AttackRate, Pace, GarbageCleared},
         .opponent = Occupant::person(),
         .roundsToWin = 3,
         .group = ModeGroup::Together,
         .offersRuleSets = true},
        {.id = "practice",
         .rules = {.speedCap = kFixedSpeed, .gravity = false, .neverLost = true},
         .figures = {Lines, Pieces, Attack},
         .editable = true,
         .group = ModeGroup::Practice,
         .offersRuleSets = true},
    };
    return modes;
}

std::vector<const Mode *> modesIn(ModeGroup group)
{
    std::vector<const Mode *> found;
    for (const Mode &mode : allModes()) {
        if (mode.group == group && mode.variantOf.empty())
            found.push_back(&mode);
    }
    return found;
}

std::vector<const Mode *> lengthsOf(const Mode &mode)
{
    std::vector<const Mode *> found;
    for (const Mode &other : allModes()) {
        if (other.family() == mode.family())
            found.push_back(&other);
    }
    return found;
}

const Mode *findMode(std::string_view id)
{
    for (const Mode &mode : allModes()) {
        if (equalIgnoringCase(mode.id, id))
            return &mode;
    }
    return nullptr;
}

std::int64_t scoreForGrade(int grade, const Rules &rules)
{
    constexpr std::int64_t whole = std::int64_t{kTopGrade} * kTopGrade;
    return (std::int64_t{rules.topGrade} * grade * grade + whole - 1) / whole;
}

int gradeOf(std::int64_t score, const Rules &rules)
{
    int grade = 0;
    while (rules.topGrade > 0 && grade < kTopGrade && score >= scoreForGrade(grade + 1, rules))
        ++grade;
    return grade;
}

std::int64_t figureOf(Figure figure, const Game &game)
{
    const Tally &tally = game.tally();
    const Goal &goal = game.rules().goal;
    const Millis time = std::max<Millis>(0, game.time());
    switch (figure) {
    case Figure::Score:
        return tally.score;
    case Figure::Level:
        return game.level();
    case Figure::Lines:
        return tally.lines;
    case Figure::LinesLeft:
        return std::max(0, goal.lines - tally.lines);
    case Figure::DigRowsLeft:
        return std::max(0, goal.digRows - tally.digRowsCleared);
    case Figure::Time:
        return time;
    case Figure::TimeLeft:
        return std::max<Millis>(0, goal.timeLimit - time);
    case Figure::Pieces:
        return tally.pieces;
    case Figure::Pace:
        return time > 0 ? tally.pieces * Millis{100'000} / time : 0;
    case Figure::Attack:
        return tally.attack;
    case Figure::AttackRate:
        return time > 0 ? (tally.attack * Millis{600'000} + time / 2) / time : 0;
    case Figure::GarbageCleared:
        return tally.garbageCleared;
    case Figure::QuadsLeft:
        return std::max(0, goal.quads - tally.clears.back());
    case Figure::Grade:
        return gradeOf(tally.score, game.rules());
    case Figure::Combo:
        return std::max(0, game.position().chain.clearsInARow - 1);
    case Figure::LongestCombo:
        return tally.longestCombo;
    case Figure::NextWave:
        return game.nextWave() == kNever ? 0 : game.nextWave() - time;
    }
    return 0;
}

bool inDanger(const Game &game, bool before)
{
    constexpr int warnFrom = 17;
    constexpr int warnDownTo = 14;
    return game.stackHeight() >= (before ? warnDownTo : warnFrom) && !game.rules().neverLost
           && !game.over();
}

} // namespace quadwell
