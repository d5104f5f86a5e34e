#include "engine/modes/own_game.h"

#include <algorithm>

namespace quadwell {

namespace {

using Aim = OwnGame::Aim;

struct AimParts {
    Ranking ranking = Ranking::Score;
    int Goal::*field = nullptr;
    int unit = 1;

    Goal goalFor(int target) const
    {
        Goal goal;
        if (field != nullptr)
            goal.*field = target * unit;
        return goal;
    }
    int targetOf(const Goal &goal) const { return field != nullptr ? goal.*field / unit : 0; }
};

/// In the order of Aim.
constexpr auto kAims = std::to_array<AimParts>({
    {Ranking::Score},
    {Ranking::Score, &Goal::timeLimit, 1000},
    {Ranking::Score, &Goal::lines},
    {Ranking::Time, &Goal::lines},
    {Ranking::Time, &Goal::quads},
    {Ranking::Time, &Goal::digRows},
    {Ranking::Lasting},
});

constexpr auto kKeyWords = std::to_array<std::pair<Ranking, std::string_view>>(
    {{Ranking::Score, "score-"}, {Ranking::Time, "time-"}, {Ranking::Lasting, "lasting-"}});

/// The four that matter most, the most important first.
std::vector<Figure> figuresOf(const Rules &rules, Ranking ranking)
{
    const Goal &goal = rules.goal;
    const bool race = ranking == Ranking::Time;
    const bool narrow = rules.shaft.narrow();
    const bool steady =
        rules.timing.levels == Timing::Levels::None
        || (rules.timing.speed == Timing::Speed::Guideline && rules.speedCap <= rules.startLevel);
    const bool levelMatters =
        rules.delays.shrink > 0 || (rules.gravity && !steady && !rules.fallsAtOnce());
    const auto wanted = std::to_array<std::pair<Figure, bool>>({
        {Figure::Time, ranking != Ranking::Score},
        {Figure::Grade, rules.topGrade > 0},
        {Figure::Score, ranking == Ranking::Score},
        {Figure::TimeLeft, goal.timeLimit > 0},
        {Figure::LinesLeft, race && goal.lines > 0},
        {Figure::QuadsLeft, goal.quads > 0},
        {Figure::DigRowsLeft, goal.digRows > 0},
        {Figure::Lines, !race && goal.lines > 0},
        {Figure::NextWave, rules.flood.every > 0},
        {Figure::Combo, narrow && rules.scoring.bonuses},
        {Figure::LongestCombo, narrow && rules.scoring.bonuses},
        {Figure::Level, levelMatters},
        {Figure::Lines, !race && goal.lines == 0},
        {Figure::Pace, race},
        {Figure::Time, ranking == Ranking::Score && goal.timeLimit == 0},
    });
    std::vector<Figure> figures;
    for (const auto &[figure, matters] : wanted) {
        if (matters && figures.size() < 4)
            figures.push_back(figure);
    }
    return figures;
}

} // namespace

std::optional<OwnGame> OwnGame::of(const Setup &setup)
{
    const std::optional<OwnKey> key = OwnKey::parse(setup.modeId, setup.difficultyKey);
    if (!key)
        return std::nullopt;
    return OwnGame{key->id, setup.difficultyName, setup.rules, setup.ranking, setup.board};
}

std::optional<Aim> OwnGame::aim() const
{
    for (std::size_t index = 0; index < kAims.size(); ++index) {
        const AimParts &parts = kAims[index];
        const int number = parts.targetOf(rules.goal);
        if (parts.ranking == ranking && parts.goalFor(number) == rules.goal
            && (number > 0 || parts.field == nullptr))
            return static_cast<Aim>(index);
    }
    return std::nullopt;
}

int OwnGame::target() const
{
    return kAims[indexOf(aim().value_or(Aim::Score))].targetOf(rules.goal);
}

void OwnGame::setAim(Aim aim, int target)
{
    ranking = kAims[indexOf(aim)].ranking;
    rules.goal = kAims[indexOf(aim)].goalFor(target);
    if (ranking != Ranking::Score)
        rules.topGrade = 0;
    if (aim == Aim::RaceDig) {
        rules.flood = {};
        rules.shaft = {};
    }
}

std::optional<OwnGame::Flaw> OwnGame::flaw() const
{
    Board walled = board;
    rules.shaft.raiseWalls(walled);
    if (!aim())
        return Flaw::NoAim;
    if (rules.neverLost)
        return Flaw::NoEnd;
    if (rules.shaft.heightOf(board) > kMostRows)
        return Flaw::BoardTooHigh;
    if (walled.fullRows() != 0)
        return Flaw::FullRow;
    if (rules.goal.digRows > 0 && rules.flood.every > 0)
        return Flaw::DigInFlood;
    if (ranking == Ranking::Lasting && !rules.gravity)
        return Flaw::LastWithoutGravity;
    return std::nullopt;
}

Setup OwnGame::setup(std::string_view digest) const
{
    std::string key;
    for (const auto &[each, word] : kKeyWords)
        key += each == ranking ? word : "";
    Setup result{.modeId = std::string(kOwnModeId),
                 .difficultyKey = key.append(id).append("-").append(digest),
                 .difficultyName = name,
                 .rules = rules,
                 .ranking = ranking,
                 .figures = figuresOf(rules, ranking)};
    result.board = rules.shaft.withoutWalls(board);
    return result;
}

std::optional<OwnKey> OwnKey::parse(std::string_view modeId, std::string_view key)
{
    const std::size_t end = key.rfind('-');
    for (const auto &[ranking, word] : kKeyWords) {
        if (modeId == kOwnModeId && key.starts_with(word) && end > word.size())
            return OwnKey{ranking, std::string(key.substr(word.size(), end - word.size()))};
    }
    return std::nullopt;
}

} // namespace quadwell
