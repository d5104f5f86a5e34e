#include "engine/network/pacing.h"

namespace quadwell::network {

bool Pacing::setHold(int seat, Hold hold)
{
    Pauses &pauses = m_pauses[seat];
    const bool held = pauses.hold != Hold::None;
    if (seat == 0 && !held && hold != Hold::None && pauseLeft(0) < kLeastPauseCost)
        return false;
    if (held && hold == Hold::None)
        pauses.spent += std::max(std::exchange(pauses.length, 0), kLeastPauseCost);
    pauses.hold = hold;
    return true;
}

void Pacing::update(const Reading &reading)
{
    const bool silent = reading.silence > kLongestSilence;
    if (hold(0) != Hold::None)
        m_pauses[0].length += reading.elapsed;
    if (hold(1) != Hold::None && !silent) // its end may be what is not getting through
        m_pauses[1].length += reading.elapsed;
    if (pauseLeft(0) == 0)
        setHold(0, Hold::None);

    constexpr Millis closeEnough = 100;
    const State before = m_state;
    if (silent || (before != State::Held && reading.lead > kLongestLead)) {
        m_state = State::Waiting;
    } else if (hold(0) != Hold::None || hold(1) != Hold::None) {
        m_state = State::Held;
    } else if (before == State::Counting) {
        m_countLeft -= reading.elapsed;
        // Whoever is behind goes first, which brings the clocks together again.
        if (m_countLeft <= 0 && reading.lead <= closeEnough)
            m_state = State::Running;
    } else if (before != State::Running || reading.stopped) {
        m_state = State::Counting;
        m_countLeft = kBeats * kBeat;
    }
    if (m_state == State::Waiting || m_state == State::Counting)
        m_waited += reading.elapsed;
}

Millis Pacing::pauseLeft(int seat) const
{
    return std::max<Millis>(0, kPauseTime - m_pauses[seat].spent - m_pauses[seat].length);
}

int Pacing::count() const
{
    return m_state == State::Counting ? int(std::max<Millis>(0, m_countLeft - 1) / kBeat) + 1 : 0;
}

bool Pacing::stalled() const
{
    constexpr Millis benefitOfTheDoubt = 15'000;
    return m_waited > kWaitingTime
           || m_pauses[1].spent + m_pauses[1].length > kPauseTime + benefitOfTheDoubt;
}

Millis Playout::next(Millis now, Millis known, Millis elapsed)
{
    constexpr double farBehind = 250;
    constexpr double gently = 0.01;
    const auto least = double(now - known);
    m_lag = std::max(least, m_lag - double(elapsed) * (m_lag - least > farBehind ? 1 : gently));
    return now - Millis(m_lag);
}

} // namespace quadwell::network
