#include "engine/rules/modern_control.h"

#include "engine/rules/entry.h"
#include "engine/rules/finesse.h"
#include "engine/rules/rotation.h"

#include <cstdlib>
#include <utility>

namespace quadwell {
namespace {

constexpr int kMaxLockMoves = 15;
constexpr Millis kDropGuard = 100;
constexpr Millis kMinute = 60'000;
/// Where gravity ramps, soft drop multiplies at least the speed of this row time.
constexpr std::int64_t kSlowestSoftRow = 333'333;

constexpr std::size_t sideOf(int direction)
{
    return direction < 0 ? 0 : 1;
}

std::int64_t rowTime(const Referee &referee)
{
    return referee.rules.microsecondsPerRow(referee.level, referee.time);
}

void awardDrop(Referee &referee, int points)
{
    if (referee.rules.scoring.dropPoints)
        referee.position.tally.score += points;
}

} // namespace

void ModernControl::begin(Referee &referee, Events &events)
{
    if (const auto piece = referee.position.piece; piece && referee.position.board.fits(*piece)) {
        adopt(referee, *piece, events);
    } else {
        spawnNext(referee, events);
    }
    settle(referee, events);
}

void ModernControl::change(Referee &referee, Button button, ButtonSet held, Events &events)
{
    m_held = held;
    if (m_handling.guided && button != Button::Hold) {
        if (held.has(button))
            countInput(referee, button);
        return;
    }
    if (button == Button::Left || button == Button::Right)
        steer(referee, button, events);
    else if (held.has(button) && m_spawnAt != kNever)
        remember(button);
    else if (held.has(button))
        press(referee, button, events);
    settle(referee, events);
}

void ModernControl::charge(const Referee &referee, Button button)
{
    m_held.set(button, true);
    m_direction = button == Button::Left ? -1 : 1;
    m_pushing = false;
    m_chargedAt[sideOf(m_direction)] = referee.time;
    // Not at once: the other direction may have been pressed later, and be next.
    m_repeatAt = std::max<Millis>(referee.time + std::max<Millis>(1, m_handling.arr), m_cutUntil);
}

void ModernControl::place(Referee &referee, const Piece &piece, Spin spin, Events &events)
{
    Position &position = referee.position;
    if (position.piece && position.piece->type != piece.type)
        hold(referee, events);
    if (!position.piece || position.piece->type != piece.type)
        return;
    if (const int rows = position.piece->y - piece.y; m_handling.guided && rows > 0)
        referee.report(events, Event::HardDropped{piece, rows});
    position.piece = piece;
    position.spin = spin;
    if (!m_handling.guided)
        m_inputs = 0;
    lock(referee, events);
    settle(referee, events);
}

void ModernControl::guide(Referee &referee, const Piece &piece, Spin spin, Events &events)
{
    const std::optional<Piece> before = referee.position.piece;
    if (!before || before->type != piece.type)
        return;
    if (piece.orientation == before->orientation && piece.x != before->x
        && !std::exchange(m_countedDirection[sideOf(piece.x - before->x)], true))
        ++m_inputs;
    referee.position.spin = spin;
    afterMove(referee, piece, 0);
    if (piece.orientation != before->orientation)
        referee.report(events, Event::Turned{piece, spin});
    else if (piece.x != before->x)
        referee.report(events, Event::Shifted{piece});
    else
        referee.report(events, Event::Fell{piece});
    settle(referee, events);
}

Millis ModernControl::deadline(const Referee &referee) const
{
    // A position's piece can be grounded during the countdown, when nothing locks.
    Millis next = std::min(m_repeatAt, referee.status == Status::Playing ? m_lockAt : kNever);
    next = std::min(next, m_spawnAt);
    if (falling(referee)) {
        const std::int64_t rate = fallRate(referee);
        next = std::min(next, referee.time + (rowTime(referee) - m_progress + rate - 1) / rate);
        if (const Timing &timing = referee.rules.timing; timing.speed == Timing::Speed::Ramp)
            next =
                std::min(next, (std::max<Millis>(referee.time, timing.rampFrom) / 1000 + 1) * 1000);
    }
    if (referee.rules.levelsByClock && referee.time >= 0)
        next = std::min(next, (referee.time / kMinute + 1) * kMinute);
    return next;
}

void ModernControl::advanceTo(Referee &referee, Millis time, Events &events)
{
    if (falling(referee))
        m_progress += (time - referee.time) * fallRate(referee);
    referee.time = time;
    applyGravity(referee, events);

    if (referee.rules.levelsByClock && time > 0 && time % kMinute == 0) {
        const std::int64_t before = rowTime(referee);
        referee.updateLevel(events);
        m_progress = m_progress * rowTime(referee) / before;
    }
    if (m_spawnAt <= time)
        spawnNext(referee, events);
    settle(referee, events); // a piece that has to lock now is not saved by a repeat
    if (m_repeatAt <= time) {
        m_pushing = m_handling.arr == 0;
        m_repeatAt = m_pushing ? kNever : time + m_handling.arr;
        if (!m_pushing)
            shift(referee, 1, events);
        settle(referee, events);
    }
}

void ModernControl::press(Referee &referee, Button button, Events &events)
{
    switch (button) {
    case Button::SoftDrop:
        m_progress = 0;
        fall(referee, 1, events);
        break;
    case Button::HardDrop:
        if (referee.time >= m_guardUntil)
            hardDrop(referee, events);
        break;
    case Button::Clockwise:
        turn(referee, Turn::Clockwise, events);
        break;
    case Button::Anticlockwise:
        turn(referee, Turn::Anticlockwise, events);
        break;
    case Button::HalfTurn:
        turn(referee, Turn::Half, events);
        break;
    case Button::Hold:
        hold(referee, events);
        break;
    default:
        break;
    }
}

void ModernControl::steer(Referee &referee, Button button, Events &events)
{
    const int direction = button == Button::Left ? -1 : 1;
    if (m_held.has(button)) {
        m_direction = direction;
        m_pushing = false;
        m_chargedAt[sideOf(direction)] = referee.time + m_handling.das;
        m_repeatAt = std::max(m_chargedAt[sideOf(direction)], m_cutUntil);
        countInput(referee, button);
        shift(referee, 1, events);
    } else if (m_direction == direction) {
        // The other direction takes over with the charge that it has built up meanwhile.
        const bool otherHeld = m_held.has(Button::Left) || m_held.has(Button::Right);
        m_direction = otherHeld ? -direction : 0;
        m_pushing = false;
        if (otherHeld && m_handling.cancelDas)
            m_chargedAt[sideOf(m_direction)] = referee.time + m_handling.das;
        m_repeatAt = otherHeld ? std::max({m_chargedAt[sideOf(m_direction)],
                                           referee.time + m_handling.arr, m_cutUntil})
                               : kNever;
    }
}

void ModernControl::countInput(const Referee &referee, Button button)
{
    if (button == Button::Left || button == Button::Right)
        m_countedDirection[sideOf(button == Button::Left ? -1 : 1)] = true;
    if (button == Button::HalfTurn && !plansHalfTurns(referee.rules.turning.rotation))
        m_inputs += 2;
    else if (button != Button::SoftDrop && button != Button::HardDrop)
        ++m_inputs;
}

void ModernControl::spawn(Referee &referee, PieceType type, Events &events)
{
    referee.position.spin = Spin::None;
    if (!referee.entryOf(type))
        referee.overflow(events);
    const std::optional<Piece> entry = referee.entryOf(type);
    if (!entry || referee.status != Status::Playing)
        return;
    const Board &board = referee.position.board;
    adopt(referee, referee.rules.gravity ? *entry : weightlessEntry(board, *entry), events);
    if (isAboutToEnter(board, *entry) && underGravity(referee))
        m_progress = rowTime(referee) * 24 / 25;
}

void ModernControl::adopt(Referee &referee, const Piece &piece, Events &events)
{
    m_progress = 0;
    m_lockAt = kNever;
    m_lockLeft = referee.rules.lockDelayAt(referee.level);
    m_lowest = kRows;
    m_inputs = 0;
    m_countedDirection = {};
    if (referee.rules.timing.dasCut == Timing::DasCut::HeldAtSpawn)
        delayRepeat(referee.time + m_handling.dasCut);
    afterMove(referee, piece, 0);
    referee.report(events, Event::Spawned{piece});
}

void ModernControl::cutDas(const Referee &referee)
{
    if (referee.rules.timing.dasCut != Timing::DasCut::AfterLockOrHold)
        return;
    m_cutUntil = referee.time + m_handling.dasCut;
    delayRepeat(m_cutUntil);
}

void ModernControl::delayRepeat(Millis until)
{
    if (m_handling.dasCut == 0 || m_direction == 0)
        return;
    m_repeatAt = m_pushing ? until : std::max(m_repeatAt, until);
    m_pushing = false;
}

void ModernControl::spawnNext(Referee &referee, Events &events)
{
    m_spawnAt = kNever;
    spawn(referee, referee.position.queue.take(), events);
    if (std::exchange(m_earlyHold, false))
        hold(referee, events);
    constexpr std::array turns{Turn::Clockwise, Turn::Half, Turn::Anticlockwise};
    if (const int quarters = std::exchange(m_earlyQuarters, 0); quarters > 0)
        turn(referee, turns[quarters - 1], events);
    else
        applyInitialActions(referee, events);
}

/// A turn or a hold that is pressed between two pieces acts on the next.
void ModernControl::remember(Button button)
{
    m_earlyHold |= button == Button::Hold;
    m_earlyQuarters += int(button == Button::Clockwise) + 2 * int(button == Button::HalfTurn)
                       + 3 * int(button == Button::Anticlockwise);
    m_earlyQuarters %= 4;
}

void ModernControl::applyInitialActions(Referee &referee, Events &events)
{
    if (!m_handling.initialActions)
        return;
    if (m_held.has(Button::Hold))
        hold(referee, events);
    if (m_held.has(Button::Clockwise))
        turn(referee, Turn::Clockwise, events);
    else if (m_held.has(Button::Anticlockwise))
        turn(referee, Turn::Anticlockwise, events);
    else if (m_held.has(Button::HalfTurn))
        turn(referee, Turn::Half, events);
}

void ModernControl::hold(Referee &referee, Events &events)
{
    Position &position = referee.position;
    if (!position.piece || !referee.rules.hold || position.holdUsed)
        return;
    const Piece outgoing = *position.piece;
    const PieceType incoming = position.hold ? *position.hold : position.queue.take();
    position.hold = outgoing.type;
    position.holdUsed = true;
    referee.report(events, Event::Held{outgoing});
    cutDas(referee);
    spawn(referee, incoming, events);
}

void ModernControl::hardDrop(Referee &referee, Events &events)
{
    Position &position = referee.position;
    if (!position.piece)
        return;
    const Piece landed = position.board.dropped(*position.piece);
    const int rows = position.piece->y - landed.y;
    if (rows > 0)
        position.spin = Spin::None;
    position.piece = landed;
    awardDrop(referee, 2 * rows);
    referee.report(events, Event::HardDropped{landed, rows});
    lock(referee, events);
}

void ModernControl::lock(Referee &referee, Events &events)
{
    Position &position = referee.position;
    if (!position.piece)
        return;
    const Piece piece = *position.piece;
    const Rules &rules = referee.rules;
    // The least number of keys is known only for a piece that is free to cross the whole well.
    const bool judged = !rules.fallsAtOnce() && !rules.shaft.narrow();
    const int faults = judged ? finesseFaults(position.board, piece, position.spin, m_inputs,
                                              rules.turning.rotation)
                              : 0;
    const Clear clear = referee.lock(piece, faults, events);
    if (referee.status != Status::Playing)
        return;
    cutDas(referee);
    if (const int delay = rules.entryDelayAt(referee.level, clear.lines > 0); delay > 0) {
        m_lockAt = kNever;
        m_spawnAt = referee.time + delay;
    } else {
        spawnNext(referee, events);
    }
}

void ModernControl::turn(Referee &referee, Turn turn, Events &events)
{
    Position &position = referee.position;
    if (!position.piece)
        return;
    countInput(referee, turn == Turn::Half ? Button::HalfTurn : Button::Clockwise);
    const auto result = tryTurn(position.board, *position.piece, turn, referee.rules.turning);
    if (!result)
        return;
    position.spin = result->spin;
    afterMove(referee, result->piece, 1);
    referee.report(events, Event::Turned{result->piece, result->spin});
}

bool ModernControl::shift(Referee &referee, int maxColumns, Events &events)
{
    Position &position = referee.position;
    if (!position.piece)
        return false;
    Piece piece = *position.piece;
    for (; maxColumns > 0 && position.board.fits(piece.moved(m_direction, 0)); --maxColumns) {
        piece.x += m_direction;
        if (referee.rules.fallsAtOnce())
            piece = position.board.dropped(piece);
    }
    if (piece == *position.piece)
        return false;
    if (!std::exchange(m_countedDirection[sideOf(m_direction)], true))
        ++m_inputs;
    position.spin = Spin::None;
    afterMove(referee, piece, std::abs(piece.x - position.piece->x));
    referee.report(events, Event::Shifted{piece});
    return true;
}

bool ModernControl::fall(Referee &referee, int maxRows, Events &events)
{
    Position &position = referee.position;
    if (!position.piece)
        return false;
    Piece piece = *position.piece;
    for (; maxRows > 0 && !position.board.grounded(piece); --maxRows)
        --piece.y;
    if (piece == *position.piece)
        return false;
    if (m_held.has(Button::SoftDrop))
        awardDrop(referee, position.piece->y - piece.y);
    position.spin = Spin::None;
    afterMove(referee, piece, 0);
    referee.report(events, Event::Fell{piece});
    return true;
}

/// `moves` is the number of turns or cells shifted.
void ModernControl::countMoves(const Referee &referee, const Piece &piece, int moves)
{
    const bool everyMove = referee.rules.timing.lockReset == Timing::LockReset::EveryMove;
    m_lockMoves += everyMove ? moves : int(moves > 0 && m_touched);
    if (!everyMove || (moves > 0 && m_lockMoves < kMaxLockMoves))
        m_lockLeft = referee.rules.lockDelayAt(referee.level);
    else if (m_lockAt != kNever)
        m_lockLeft = m_lockAt - referee.time;
    if (const int bottom = piece.bottomLeft().y; bottom < m_lowest && !(everyMove && moves > 0)) {
        m_lowest = bottom;
        m_lockMoves = 0;
        m_touched = false;
    }
}

void ModernControl::afterMove(Referee &referee, const Piece &piece, int moves)
{
    referee.position.piece = piece;
    countMoves(referee, piece, moves);
    m_lockAt = kNever;
    if (!referee.position.board.grounded(piece))
        return;
    m_touched = true;
    m_progress = 0;
    if (underGravity(referee))
        m_lockAt = referee.time + (m_lockMoves >= kMaxLockMoves ? 0 : m_lockLeft);
}

/// Does what takes no time: a lock that is due, and the instant forms of repeat and soft drop.
void ModernControl::settle(Referee &referee, Events &events)
{
    const bool sinking = referee.rules.fallsAtOnce()
                         || (m_handling.softDropFactor == 0 && m_held.has(Button::SoftDrop));
    while (referee.status == Status::Playing) {
        if (m_lockAt <= referee.time) {
            if (m_handling.dropGuard)
                m_guardUntil = referee.time + kDropGuard;
            lock(referee, events);
        } else if (!(m_pushing && shift(referee, kColumns, events))
                   && !(sinking && fall(referee, kRows, events))) {
            return;
        }
    }
}

void ModernControl::applyGravity(Referee &referee, Events &events)
{
    if (m_progress == 0)
        return;
    const std::int64_t rows = m_progress / rowTime(referee);
    m_progress %= rowTime(referee);
    fall(referee, static_cast<int>(std::min<std::int64_t>(rows, kRows)), events);
}

/// Microseconds of row time gained in a millisecond.
std::int64_t ModernControl::fallRate(const Referee &referee) const
{
    if (!m_held.has(Button::SoftDrop))
        return underGravity(referee) ? 1000 : 0;
    const std::int64_t rate = std::int64_t{1000} * std::max(1, m_handling.softDropFactor);
    return referee.rules.timing.speed == Timing::Speed::Ramp
               ? std::max(rate, rate * rowTime(referee) / kSlowestSoftRow)
               : rate;
}

bool ModernControl::underGravity(const Referee &referee) const
{
    return referee.rules.gravity && !m_handling.guided;
}

bool ModernControl::falling(const Referee &referee) const
{
    const Position &position = referee.position;
    return referee.status == Status::Playing && position.piece && fallRate(referee) > 0
           && !position.board.grounded(*position.piece);
}

} // namespace quadwell
