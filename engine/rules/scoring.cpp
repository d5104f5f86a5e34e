#include "engine/rules/scoring.h"

namespace quadwell {

namespace {

std::int64_t guidelinePoints(const Clear &clear, int level)
{
    constexpr std::array<std::array<int, 5>, 3> bySpinAndLines{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 0, 0}, {400, 800, 1200, 1600, 0}}};
    constexpr std::array perfectBonus{0, 800, 1200, 1800, 2000};
    const int lines = std::min(clear.lines, 4);
    std::int64_t points = bySpinAndLines[indexOf(clear.spin)][lines];
    if (clear.backToBack)
        points += points / 2;
    points += std::int64_t{50} * clear.combo;
    if (clear.perfect)
        points += lines == 4 && clear.backToBack ? 3200 : perfectBonus[lines];
    return points * level;
}

std::int64_t allSpinPoints(const Clear &clear, int level)
{
    constexpr std::array<std::array<int, 5>, 3> bySpinAndLines{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 0}}};
    const std::int64_t points = bySpinAndLines[indexOf(clear.spin)][std::min(clear.lines, 4)];
    return level
           * (points + (clear.backToBack ? points / 2 : 0) + std::int64_t{50} * clear.combo
              + (clear.perfect ? 3500 : 0));
}

} // namespace

std::int64_t Scoring::pointsFor(const Clear &clear, int levelBefore, int levelAfter) const
{
    constexpr std::array<std::int64_t, 5> console{0, 40, 100, 300, 1200};
    switch (table) {
    case Table::Guideline:
        return guidelinePoints(clear, levelBefore);
    case Table::AllSpins:
        return allSpinPoints(clear, levelBefore);
    case Table::Console:
        return console[std::min(clear.lines, 4)] * (levelAfter + 1);
    case Table::OnePerLine:
        break;
    }
    return clear.lines;
}

} // namespace quadwell
