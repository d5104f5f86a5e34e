#include "engine/model/game_model.h"

#include <utility>

namespace quadwell {
namespace {

Button laterDirection(const GameLog &log, int seat)
{
    for (std::size_t i = log.inputs.size(); i-- > 0;) {
        const KeyChange *key = log.inputs[i].seat == seat ? log.inputs[i].key() : nullptr;
        if (key != nullptr && (key->button == Button::Left || key->button == Button::Right))
            return key->button;
    }
    return Button::Right;
}

} // namespace

GameModel::GameModel(Clock clock, QObject *parent)
    : QObject(parent)
    , m_clock(std::move(clock))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer); // the default type runs up to 5% late
    connect(&m_timer, &QTimer::timeout, this, &GameModel::catchUp);
}

void GameModel::start(const Setup &setup)
{
    replace({.setup = setup, .endTime = setup.startTime}, Match(setup), State::Running);
}

void GameModel::restore(const GameLog &log, const Match &match)
{
    replace(log, match, State::Paused);
}

void GameModel::watch(const Match &match, const Events &events)
{
    const bool sameMatch = m_state == State::Watching && &match.setup() == &m_match.setup();
    m_match = match;
    m_pending = events;
    m_announced = 0;
    if (!sameMatch) {
        m_log = {};
        setState(State::Watching);
        Q_EMIT matchReplaced();
    }
    announce();
    Q_EMIT boardChanged();
}

void GameModel::stop()
{
    m_timer.stop();
    m_pending.clear();
    m_announced = 0;
    setState(State::Idle);
}

void GameModel::startAhead(const Setup &setup)
{
    replace({.setup = setup, .endTime = setup.startTime}, Match::ahead(setup), State::Running);
}

void GameModel::follow(const Match &settled, const Events &events, Millis horizon)
{
    const bool wasBetweenRounds = m_match.betweenRounds();
    m_horizon = horizon;
    m_match.follow(settled);
    m_pending.insert(m_pending.end(), events.begin(), events.end());
    announce();
    if (m_match.betweenRounds() != wasBetweenRounds)
        Q_EMIT boardChanged();
}

void GameModel::receiveAttack(const Garbage::Attack &attack)
{
    m_log.inputs.push_back({m_match.time(), 0, attack});
    m_match.apply(m_log.inputs.back(), m_pending);
}

void GameModel::conclude(const GameLog &log, const Match &match)
{
    m_log = log;
    m_match = match;
    setState(State::Over);
    announce();
    Q_EMIT boardChanged();
}

void GameModel::pause()
{
    if (m_state != State::Running)
        return;
    advance();
    releaseHeld();
    if (!m_match.over())
        setState(State::Paused);
    announce();
}

void GameModel::resume()
{
    if (m_state != State::Paused)
        return;
    m_clockAtZero = m_clock() - m_match.time();
    setState(State::Running);
    announce();
}

void GameModel::setButton(int seat, Button button, bool down)
{
    change(seat, {button, down});
}

void GameModel::pressCharged(int seat, Button button)
{
    change(seat, {button, true, button == Button::Left || button == Button::Right});
}

void GameModel::change(int seat, KeyChange key)
{
    if (m_state != State::Running || seat >= m_match.seats())
        return;
    if (!advance()) {
        pause();
        return;
    }
    apply(seat, key);
    announce();
}

void GameModel::releaseAll()
{
    if (m_state != State::Running)
        return;
    advance();
    releaseHeld();
    announce();
}

void GameModel::resign(int seat)
{
    if (m_state == State::Running)
        advance();
    if (!inProgress())
        return;
    apply(seat, {Button::Resign, true});
    announce();
}

void GameModel::catchUp()
{
    if (m_state != State::Running)
        return;
    if (advance())
        announce();
    else
        pause();
}

void GameModel::replace(const GameLog &log, const Match &match, State state)
{
    m_log = log;
    m_match = match;
    m_horizon = kNever;
    m_pending.clear();
    m_announced = 0;
    if (state == State::Paused)
        releaseHeld();
    else
        m_match.advanceTo(m_match.time(), m_pending);
    m_clockAtZero = m_clock() - m_match.time();
    setState(state);
    Q_EMIT matchReplaced();
    announce();
    Q_EMIT boardChanged();
}

void GameModel::apply(int seat, KeyChange key)
{
    if (m_match.over())
        return;
    const Input input{m_match.time(), static_cast<std::uint8_t>(seat), key};
    m_log.inputs.push_back(input);
    m_match.apply(input, m_pending);
}

void GameModel::releaseHeld()
{
    for (int seat = 0; seat < m_match.seats(); ++seat) {
        // The later direction goes last, or the other would take over and move the piece.
        auto buttons = kKeyButtons;
        const ButtonSet held = m_match.held(seat);
        if (held.has(Button::Left) && held.has(Button::Right)
            && laterDirection(m_log, seat) == Button::Left)
            std::swap(buttons[indexOf(Button::Left)], buttons[indexOf(Button::Right)]);
        for (const Button button : buttons) {
            if (held.has(button))
                apply(seat, {button, false});
        }
    }
}

/// False, with nothing done, after a long stall or past the horizon.
bool GameModel::advance()
{
    const Millis now = m_clock() - m_clockAtZero;
    const Millis due = m_match.nextDeadline();
    if ((due != kNever && now - due > kLongestStall) || now > m_horizon)
        return false;
    m_match.advanceTo(now, m_pending);
    m_log.endTime = m_match.time();
    return true;
}

void GameModel::announce()
{
    const bool changed = m_announced < m_pending.size();
    // A receiver may add events or start another match, so the cursor is a member.
    while (m_announced < m_pending.size()) {
        const Event event = m_pending[m_announced++];
        Q_EMIT happened(event);
    }
    m_pending.clear();
    m_announced = 0;
    if (changed)
        Q_EMIT boardChanged();
    if (inProgress() && m_match.over())
        setState(State::Over);

    const Millis due = m_match.nextDeadline();
    if (m_state != State::Running || due == kNever)
        m_timer.stop();
    else
        m_timer.start(static_cast<int>(std::max<Millis>(0, due + m_clockAtZero - m_clock())));
}

void GameModel::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged(state);
}

} // namespace quadwell
