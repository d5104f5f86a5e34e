#include "engine/modes/game_log.h"

namespace quadwell {

Match GameLog::play() const
{
    Playback playback(*this);
    Events events;
    while (playback.step(events))
        events.clear();
    playback.advanceTo(endTime, events);
    return playback.match();
}

void GameLog::swapSeats()
{
    std::ranges::reverse(setup.seats);
    for (Input &input : inputs)
        input.seat ^= 1U;
}

GameLog GameLog::snapshotOf(const Match &match)
{
    GameLog log{.setup = match.setup(), .endTime = match.time()};
    log.setup.start = match.game().position();
    log.setup.startTime = match.time();
    return log;
}

Playback::Playback(const GameLog &log)
    : m_log(&log)
    , m_match(log.setup)
{
}

void Playback::advanceTo(Millis time, Events &events)
{
    time = std::min(time, m_log->endTime);
    while (nextStepTime() <= time)
        step(events);
    m_match.advanceTo(time, events);
}

bool Playback::step(Events &events)
{
    const Millis time = nextStepTime();
    if (time == kNever)
        return false;
    if (m_match.nextDeadline() <= time)
        m_match.advanceTo(time, events);
    else
        m_match.apply(m_log->inputs[m_nextInput++], events);
    return true;
}

Millis Playback::nextStepTime() const
{
    Millis next = m_match.nextDeadline();
    if (!m_match.over() && m_nextInput < m_log->inputs.size())
        next = std::min(next, m_log->inputs[m_nextInput].time);
    return next <= m_log->endTime ? next : kNever;
}

} // namespace quadwell
