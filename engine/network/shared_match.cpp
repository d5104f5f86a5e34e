#include "engine/network/shared_match.h"

namespace quadwell::network {

SharedMatch::SharedMatch(const Setup &setup, bool hosting)
    : m_match(setup)
    , m_log{.setup = setup, .endTime = setup.startTime}
    , m_hostSeat(hosting ? 0 : 1)
{
    for (const int seat : {0, 1}) {
        m_seats[seat].until = m_seats[seat].paidUntil = setup.startTime;
        m_seats[seat].holes = {Random{~setup.seed + std::uint64_t(seat == m_hostSeat)}.next()};
    }
}

bool SharedMatch::extend(int seat, const InputBatch &batch)
{
    constexpr Millis price = 1000 / kDeedsPerSecond;
    SeatLog &log = m_seats[seat];
    Millis time = log.until;
    Millis paidUntil = log.paidUntil;
    for (const InputEvent &deed : batch.events) {
        paidUntil = std::max(paidUntil, deed.time) + price;
        if (deed.time < std::exchange(time, deed.time) || paidUntil > time + kDeedsInABurst * price)
            return false;
    }
    if (log.closed || batch.until < time || batch.until > until(1 - seat) + kFurthestAhead)
        return false;
    log.unsettled.insert(log.unsettled.end(), batch.events.begin(), batch.events.end());
    log.until = batch.until;
    log.paidUntil = paidUntil;
    log.closed = batch.isFinal;
    return true;
}

Millis SharedMatch::known() const
{
    Millis time = std::max(until(0), until(1));
    for (const SeatLog &log : m_seats) {
        if (!log.closed)
            time = std::min(time, log.until - 1);
    }
    return time;
}

bool SharedMatch::settle(Millis time, Events &events)
{
    time = std::min(time, known());
    while (!m_match.over()) {
        const std::optional<int> seat = nextToAct(time);
        const Millis next = seat ? m_seats[*seat].unsettled.front().time : time;
        // One deadline at a time, so that a round's end is seen at the moment when it comes.
        const Millis due = m_match.nextDeadline();
        Events happened;
        m_match.advanceTo(std::min(next, due), happened);
        passOn(happened, events);
        if (due <= next || m_match.over())
            continue;
        if (!seat)
            break;
        if (!act(*seat, events))
            return false;
    }
    const SeatLog &other = m_seats[1];
    return other.closed || other.owed.empty()
           || m_match.time() <= other.owed.front().sent + kFurthestAhead;
}

void SharedMatch::confirmPeerLoss()
{
    SharedMatch completed = *this;
    for (SeatLog &log : completed.m_seats)
        log.closed = true;
    Events events;
    if (completed.settle(until(1), events) && completed.m_match.wins(0) > m_match.wins(0))
        *this = std::move(completed);
}

std::optional<int> SharedMatch::nextToAct(Millis time) const
{
    std::optional<int> first;
    for (const int seat : {1 - m_hostSeat, m_hostSeat}) {
        const std::deque<InputEvent> &deeds = m_seats[seat].unsettled;
        if (!deeds.empty() && deeds.front().time <= time) {
            time = deeds.front().time;
            first = seat;
        }
    }
    return first;
}

bool SharedMatch::act(int seat, Events &events)
{
    SeatLog &log = m_seats[seat];
    const InputEvent deed = log.unsettled.front();
    log.unsettled.pop_front();
    Input input{deed.time, std::uint8_t(seat)};
    if (deed.key) {
        input.what = *deed.key;
        m_resigned = deed.key->button == Button::Resign;
    } else if (m_match.betweenRounds()) {
        return true; // it arrived before that computer knew of the round's end
    } else if (log.owed.empty() || deed.time > log.owed.front().sent + kFurthestAhead) {
        return false;
    } else {
        input.what = log.owed.front().attack;
        log.owed.pop_front();
    }
    m_log.inputs.push_back(input);
    Events happened;
    m_match.apply(input, happened);
    passOn(happened, events);
    return true;
}

void SharedMatch::passOn(const Events &happened, Events &events)
{
    for (const Event &event : happened) {
        if (event.seat == 1)
            events.push_back(event);
        const auto *attacked = event.as<Event::Attacked>();
        if (attacked == nullptr)
            continue;
        const int target = 1 - event.seat;
        SeatLog &log = m_seats[target];
        for (const int sent : attacked->packets) {
            const int rows =
                m_log.setup.seats[target].handicap.rowsArriving(sent, log.owedHundredths);
            if (rows == 0)
                continue;
            log.owed.push_back(
                {{rows, log.holes.below(kColumns), m_log.setup.rules.exchange.delay}, event.time});
            if (target == 0)
                m_arrivals.push_back(log.owed.back().attack);
        }
    }
    noteRoundEnd();
}

void SharedMatch::noteRoundEnd()
{
    const bool wasBetweenRounds = std::exchange(m_roundEnded, m_match.betweenRounds());
    if (!m_match.over() && (wasBetweenRounds || !m_roundEnded))
        return;
    m_log.endTime = m_match.time();
    m_inputsAtRoundEnd = m_log.inputs.size();
    m_arrivals.clear();
    for (SeatLog &log : m_seats) {
        log.owed.clear();
        log.owedHundredths = 0;
    }
}

GameLog SharedMatch::log() const
{
    GameLog played = m_log;
    played.inputs.resize(m_inputsAtRoundEnd);
    return played;
}

} // namespace quadwell::network
