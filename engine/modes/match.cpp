#include "engine/modes/match.h"

namespace quadwell {

Match::Match(const Setup &setup)
    : m_setup(std::make_shared<const Setup>(setup))
    , m_time(setup.startTime)
{
    const Position start = setup.firstPosition();
    for (int seat = 0; seat < std::ssize(setup.seats); ++seat)
        m_games.emplace_back(setup.rulesFor(seat), setup.seats[seat].handling, start,
                             setup.startTime);
}

void Match::advanceTo(Millis time, Events &events)
{
    for (Millis due = nextDeadline(); due <= time && due != kNever; due = nextDeadline())
        stepTo(due, events);
    if (!m_over && time > m_time)
        stepTo(time, events);
}

void Match::apply(const Input &input, Events &events)
{
    advanceTo(input.time, events);
    if (m_over || input.seat >= seats())
        return;
    const KeyChange *key = input.key();
    const bool resigning = key != nullptr && *key == KeyChange{Button::Resign, true};
    if (key != nullptr)
        m_held[input.seat].set(key->button, key->down);
    if (!betweenRounds()) {
        const std::size_t firstNew = events.size();
        Game &game = m_games[input.seat];
        if (key != nullptr && key->charged)
            game.pressCharged(key->button, events);
        else if (key != nullptr)
            game.setButton(key->button, key->down, events);
        else if (const auto *placement = std::get_if<Placement>(&input.what))
            game.place(placement->piece, placement->spin, events);
        else if (const auto *glide = std::get_if<Glide>(&input.what))
            game.guide(glide->piece, glide->spin, events);
        else if (const auto *drop = std::get_if<DropPoints>(&input.what))
            game.addDropPoints(drop->points);
        else
            game.receiveAttack(std::get<Garbage::Attack>(input.what));
        route(input.seat, firstNew, events);
        judgeRound();
    }
    if (resigning && seatsInPlay() > 1) {
        m_winner = 1 - input.seat;
        m_nextRoundAt = kNever;
        m_over = true;
    }
}

Millis Match::nextDeadline() const
{
    if (m_over || betweenRounds())
        return m_nextRoundAt;
    Millis next = kNever;
    for (const Game &game : std::span(m_games).first(seatsInPlay()))
        next = std::min(next, game.nextDeadline());
    return next == kNever ? kNever : next + m_roundZero;
}

Match Match::ahead(const Setup &setup)
{
    Match match(setup);
    match.m_ahead = true;
    return match;
}

void Match::follow(const Match &settled)
{
    if (settled.m_round != m_round)
        return;
    m_games[1] = settled.m_games[1];
    if (!settled.betweenRounds())
        return;
    m_games[0] = settled.m_games[0]; // what was played past the round's end does not count
    m_wins = settled.m_wins;
    m_winner = settled.m_winner;
    m_nextRoundAt = settled.m_nextRoundAt;
}

Status Match::status() const
{
    if (!m_over)
        return Status::Playing;
    if (seats() == 1)
        return game().status();
    return m_winner == 0 ? Status::Finished : Status::Lost;
}

bool Match::operator==(const Match &other) const
{
    return m_games == other.m_games && m_wins == other.m_wins && m_time == other.m_time
           && m_round == other.m_round && m_winner == other.m_winner && m_over == other.m_over
           && m_garbageOwed == other.m_garbageOwed;
}

void Match::startRound()
{
    ++m_round;
    m_roundZero = m_time + kCountdown;
    m_nextRoundAt = kNever;
    m_winner.reset();
    m_garbageOwed = {};
    const Position start = Position::fresh(setup().rules.randomizer, setup().seed + m_round);
    for (int seat = 0; seat < seats(); ++seat)
        m_games[seat] =
            Game(setup().rulesFor(seat), setup().seats[seat].handling, start, -kCountdown);
}

void Match::stepTo(Millis time, Events &events)
{
    m_time = time;
    if (betweenRounds() && time < m_nextRoundAt)
        return;
    const bool newRound = betweenRounds();
    if (newRound)
        startRound();
    for (int seat = 0; seat < seatsInPlay(); ++seat) {
        const std::size_t firstNew = events.size();
        m_games[seat].advanceTo(time - m_roundZero, events);
        if (newRound) {
            for (const Button button : kKeyButtons)
                m_games[seat].setButton(button, m_held[seat].has(button), events);
        }
        route(seat, firstNew, events);
    }
    judgeRound();
}

void Match::route(int seat, std::size_t firstNew, Events &events)
{
    for (Event &event : std::span(events).subspan(firstNew)) {
        event.seat = seat;
        event.time += m_roundZero;
        if (const auto *attack = event.as<Event::Attacked>();
            attack && seats() > 1 && setup().tradesGarbage)
            deliver(1 - seat, attack->packets);
    }
}

void Match::deliver(int seat, const Packets &packets)
{
    const Handicap &handicap = setup().seats[seat].handicap;
    for (const int rows : packets)
        m_games[seat].receiveAttack(handicap.rowsArriving(rows, m_garbageOwed[seat]));
}

void Match::judgeRound()
{
    if (m_ahead || std::ranges::none_of(m_games, &Game::over))
        return;
    if (seats() == 1) {
        m_over = true;
        return;
    }
    if (m_games[0].over() != m_games[1].over()) {
        const int survivor = m_games[0].over() ? 1 : 0;
        m_winner = survivor;
        m_over = ++m_wins[survivor] >= setup().roundsToWin;
    }
    if (!m_over)
        m_nextRoundAt = m_time + kRoundBreak;
}

} // namespace quadwell
