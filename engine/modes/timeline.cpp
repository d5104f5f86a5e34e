#include "engine/modes/timeline.h"

namespace quadwell {
namespace {

// Few enough to replay in a millisecond or two, and a keyframe is about a kilobyte.
constexpr int kStepsPerKeyframe = 2000;
/// At this count every second keyframe is dropped, which bounds the memory of the longest log.
constexpr std::size_t kMaxKeyframeCount = 4096;

std::optional<Millis> timeOfCount(const std::vector<Timeline::Lock> &locks,
                                  int Timeline::Lock::*count, int wanted)
{
    const auto found = std::ranges::lower_bound(locks, wanted, {}, count);
    if (found == locks.end())
        return std::nullopt;
    return found->time;
}

} // namespace

Timeline::Timeline(GameLog log)
    : m_log(std::make_shared<const GameLog>(std::move(log)))
{
    Playback playback(*m_log);
    m_keyframes.push_back(playback);
    Events events;
    std::int64_t stepsPerKeyframe = kStepsPerKeyframe;
    for (std::int64_t steps = 1; playback.step(events); ++steps) {
        const Game &game = playback.match().game();
        for (const Event &event : events) {
            if (const auto *lock = event.as<Event::Locked>(); lock && event.seat == 0)
                m_locks.push_back({event.time, game.stackHeight(), game.tally().lines, lock->clear,
                                   game.tally().digRowsCleared});
        }
        events.clear();
        if (steps % stepsPerKeyframe == 0)
            m_keyframes.push_back(playback);
        if (m_keyframes.size() == kMaxKeyframeCount) {
            for (std::size_t index = 1; 2 * index < kMaxKeyframeCount; ++index)
                m_keyframes[index] = std::move(m_keyframes[2 * index]);
            m_keyframes.erase(m_keyframes.begin() + kMaxKeyframeCount / 2, m_keyframes.end());
            stepsPerKeyframe *= 2;
        }
    }
}

Playback Timeline::playbackAt(Millis time) const
{
    const auto after = std::partition_point(
        m_keyframes.begin() + 1, m_keyframes.end(),
        [time](const Playback &keyframe) { return keyframe.match().time() <= time; });
    Playback playback = *(after - 1);
    Events ignored;
    playback.advanceTo(time, ignored);
    return playback;
}

std::optional<Millis> Timeline::timeOfLine(int lines) const
{
    return timeOfCount(m_locks, &Lock::lines, lines);
}

std::optional<Millis> Timeline::timeOfDigRow(int rows) const
{
    return timeOfCount(m_locks, &Lock::digRows, rows);
}

std::vector<Timeline::Split> Timeline::splitsOf(const std::vector<Lock> &locks, const Goal &goal)
{
    const bool digging = goal.digRows > 0;
    const int last = digging ? goal.digRows : goal.lines;
    const int stride = digging && last <= 20 ? 5 : 10;
    std::vector<Split> passed;
    for (int mark = 0; last == 0 || mark < last;) {
        mark = last == 0 ? mark + stride : std::min(mark + stride, last);
        const std::optional<Millis> time =
            timeOfCount(locks, digging ? &Lock::digRows : &Lock::lines, mark);
        if (!time)
            break;
        passed.push_back({mark, *time});
    }
    return passed;
}

} // namespace quadwell
