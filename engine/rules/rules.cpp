#include "engine/rules/rules.h"

#include <algorithm>

namespace quadwell {
namespace {

constexpr bool within(int value, int low, int high)
{
    return value >= low && value <= high;
}

constexpr std::int64_t kMicrosecondsPerFrame = 16'639;

constexpr std::int64_t kRampStart = 20'000;

/// In microseconds, from millionths of a row in a sixtieth of a second.
constexpr std::int64_t rowTimeAt(std::int64_t speed)
{
    return 1'000'000'000'000 / 60 / speed;
}

int consoleFramesPerRow(int level)
{
    constexpr std::array frames{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3};
    if (level < static_cast<int>(frames.size()))
        return frames[level];
    return level < 29 ? 2 : 1;
}

constexpr int kMaxFirstLevelUpLines = 200;

int computeUncappedFirstLevelUpLines(int startLevel)
{
    return std::min(10 * startLevel + 10, std::max(100, 10 * startLevel - 50));
}

} // namespace

void Rules::restoreVersion2LevelUp()
{
    timing.lateFirstLevelUp =
        timing.levels == Timing::Levels::Console
        && computeUncappedFirstLevelUpLines(startLevel) > kMaxFirstLevelUpLines;
}

int Rules::levelAt(int lines, Millis time) const
{
    if (timing.levels == Timing::Levels::Console) {
        const int uncapped = computeUncappedFirstLevelUpLines(startLevel);
        const int firstRise =
            timing.lateFirstLevelUp ? uncapped : std::min(uncapped, kMaxFirstLevelUpLines);
        return lines < firstRise ? startLevel : startLevel + 1 + (lines - firstRise) / 10;
    }
    if (timing.levels == Timing::Levels::None)
        return startLevel;
    const int minutes = levelsByClock ? static_cast<int>(time / 60'000) : 0;
    return startLevel + std::max(lines / 10, minutes);
}

std::int64_t Rules::microsecondsPerRow(int level, Millis time) const
{
    constexpr std::array<std::int64_t, kTopSpeedLevel> guideline{
        1'000'000, 793'000, 617'796, 472'729, 355'197, 262'004, 189'677, 134'735, 93'882, 64'152,
        42'976,    28'218,  18'153,  11'439,  7'059,   4'264,   2'520,   1'457,   824,    455};
    if (timing.speed == Timing::Speed::Instant)
        return 1;
    if (timing.speed == Timing::Speed::Console)
        return consoleFramesPerRow(level) * kMicrosecondsPerFrame * slowdown;
    if (timing.speed == Timing::Speed::TenthFaster) {
        std::int64_t row = 500'000;
        for (int i = 1; i < level && row > guideline.back(); ++i)
            row = row * 9 / 10;
        return row * slowdown;
    }
    const int fastest = std::min(std::max(speedCap, startLevel), kTopSpeedLevel);
    const std::int64_t byLevel = guideline[std::clamp(level, 1, fastest) - 1];
    if (timing.speed == Timing::Speed::Ramp) {
        // A difficulty's level and cap still bound it, though never to less than it starts at.
        const Millis seconds = std::max<Millis>(0, time / 1000 - timing.rampFrom / 1000);
        const std::int64_t ramped =
            std::max(rowTimeAt(kRampStart + seconds * timing.rampRate), guideline[speedCap - 1]);
        return std::min({ramped, rowTimeAt(kRampStart), byLevel}) * slowdown;
    }
    return byLevel * slowdown;
}

int Rules::framesPerRow(int level) const
{
    return std::max(1, static_cast<int>(microsecondsPerRow(level) / kMicrosecondsPerFrame));
}

int Rules::lockDelayAt(int level) const
{
    constexpr int shrinksTo = 100;
    return std::max(delays.shrunk(lockDelay, level - startLevel), std::min(lockDelay, shrinksTo));
}

int Rules::entryDelayAt(int level, bool cleared) const
{
    return delays.shrunk(delays.entry + (cleared ? delays.clear : 0), level - startLevel);
}

bool Rules::valid() const
{
    // Under frames a piece spawns even where it does not fit, so only an overlap can end the game.
    return (timing.control != Timing::Control::Frames || topOut == TopOut::Overlap)
           && within(startLevel, lowestStartLevel(), highestStartLevel())
           && within(speedCap, 1, kTopSpeedLevel) && within(lockDelay, 1, kMaxLockDelay)
           && within(previews, 0, kMaxPreviews) && goal.lines >= 0 && goal.timeLimit >= 0
           && goal.digRows >= 0 && goal.quads >= 0 && within(slowdown, 1, kMaxSlowdown)
           && delays.valid() && flood.valid() && shaft.valid()
           && !(shaft.narrow() && goal.digRows > 0) && within(sight, 0, kLongestSight)
           && topGrade >= 0;
}

bool Handling::valid() const
{
    return within(das, 0, kMaxDas) && within(arr, 0, kMaxArr)
           && within(softDropFactor, 0, kMaxSoftDropFactor) && within(dasCut, 0, kMaxDasCut);
}

} // namespace quadwell
