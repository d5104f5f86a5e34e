#include "engine/rules/game.h"

#include <utility>

namespace quadwell {

Game::Game(const Rules &rules, const Handling &handling, Position position, Millis startTime)
    : m_referee{.rules = rules, .position = std::move(position), .time = startTime}
    , m_handling(handling)
    , m_nextCount(startTime < 0 ? startTime / 1000 * 1000 : startTime)
    , m_nextWave(rules.flood.waveAfter(startTime))
    , m_control(ModernControl(handling))
{
    Position &start = m_referee.position;
    start.queue.refill();
    rules.shaft.raiseWalls(start.board);
    start.garbage.refillDigRows(start.board, rules.goal.digRows - start.tally.digRowsCleared);
    m_referee.level = rules.levelAt(start.tally.lines, startTime);
    if (rules.timing.control == Timing::Control::Frames)
        m_control = ClassicControl();
}

void Game::advanceTo(Millis time, Events &events)
{
    for (Millis due = nextDeadline(); due <= time && due != kNever; due = nextDeadline())
        stepTo(due, events);
    if (!over() && time > m_referee.time)
        stepTo(time, events);
}

void Game::setButton(Button button, bool down, Events &events)
{
    advanceTo(time(), events);
    if (over() || m_held.has(button) == down)
        return;
    if (button == Button::Resign) {
        m_referee.end(Status::Lost, events);
        return;
    }
    m_held.set(button, down);
    if (down && status() == Status::Playing)
        ++m_referee.position.tally.keys;
    std::visit([&](auto &control) { control.change(m_referee, button, m_held, events); },
               m_control);
    advanceTo(time(), events);
}

void Game::pressCharged(Button direction, Events &events)
{
    advanceTo(time(), events);
    if (over() || m_held.has(direction))
        return;
    m_held.set(direction, true);
    std::visit([&](auto &control) { control.charge(m_referee, direction); }, m_control);
}

void Game::tap(Button button, Events &events)
{
    setButton(button, true, events);
    setButton(button, false, events);
}

void Game::place(const Piece &piece, Spin spin, Events &events)
{
    advanceTo(time(), events);
    if (status() == Status::Playing && board().fits(piece) && board().grounded(piece))
        std::visit([&](auto &control) { control.place(m_referee, piece, spin, events); },
                   m_control);
}

void Game::guide(const Piece &piece, Spin spin, Events &events)
{
    advanceTo(time(), events);
    auto *control = std::get_if<ModernControl>(&m_control);
    if (control != nullptr && status() == Status::Playing && board().fits(piece))
        control->guide(m_referee, piece, spin, events);
}

void Game::addDropPoints(int points)
{
    if (m_handling.guided && !over())
        m_referee.position.tally.score += points;
}

Millis Game::nextDeadline() const
{
    if (over())
        return kNever;
    Millis next =
        std::visit([this](const auto &control) { return control.deadline(m_referee); }, m_control);
    if (status() == Status::Waiting)
        next = std::min(next, m_nextCount);
    else if (rules().goal.timeLimit > 0)
        next = std::min<Millis>(next, rules().goal.timeLimit);
    return std::max(std::min(next, m_nextWave), time());
}

std::span<const PieceType> Game::previews() const
{
    return std::span(position().queue.upcoming).first(rules().previews);
}

Millis Game::lockTime() const
{
    return over() ? kNever
                  : std::visit([](const auto &control) { return control.lockTime(); }, m_control);
}

bool Game::holdWouldTopOut() const
{
    if (status() != Status::Playing)
        return false;
    Game trial = *this;
    Events ignored;
    trial.setButton(Button::Hold, false, ignored);
    trial.setButton(Button::Hold, true, ignored);
    return trial.status() == Status::Lost;
}

void Game::stepTo(Millis time, Events &events)
{
    m_referee.position.garbage.letTimePass(time - m_referee.time);
    std::visit([&](auto &control) { control.advanceTo(m_referee, time, events); }, m_control);
    if (status() == Status::Waiting && time >= m_nextCount) {
        if (time < 0) {
            m_referee.report(events, Event::Countdown{int(-time / 1000)});
            m_nextCount += 1000;
        } else {
            m_referee.begin(events);
            std::visit([&](auto &control) { control.begin(m_referee, events); }, m_control);
        }
    }
    const Millis limit = rules().goal.timeLimit;
    if (status() == Status::Playing && limit > 0 && time >= limit)
        m_referee.end(Status::Finished, events);
    if (status() == Status::Playing && time >= m_nextWave)
        sendWave();
}

void Game::sendWave()
{
    const Shaft &shaft = rules().shaft;
    const int hole = shaft.left() + m_referee.position.garbage.random.below(shaft.width);
    receiveAttack({.rows = rules().flood.rows, .hole = hole, .wait = rules().exchange.delay});
    m_nextWave = rules().flood.waveAfter(time());
}

} // namespace quadwell
