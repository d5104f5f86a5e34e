#include "engine/rules/classic_control.h"

#include "engine/rules/rotation.h"

namespace quadwell {
namespace {

constexpr int kDasDelay = 16;
constexpr int kDasRepeat = 6;
constexpr int kOpeningGrace = 96;

bool sideways(ButtonSet buttons)
{
    return buttons.has(Button::Left) || buttons.has(Button::Right);
}

template <class Kind>
bool moveIfFits(Referee &referee, Piece &piece, const Piece &to, Events &events)
{
    if (!referee.position.board.fits(to))
        return false;
    piece = to;
    referee.report(events, Kind{to});
    return true;
}

void turnIfFits(Referee &referee, Piece &piece, Turn turn, Events &events)
{
    if (const auto result = tryTurn(referee.position.board, piece, turn, referee.rules.turning))
        moveIfFits<Event::Turned>(referee, piece, result->piece, events);
}

} // namespace

void ClassicControl::begin(Referee &referee, Events &events)
{
    m_frame = referee.time * 600'988 / 10'000'000;
    m_graceUntil = m_frame + kOpeningGrace;
    m_lastDown = m_held;
    m_tapped = {};
    if (!referee.position.piece)
        spawn(referee, events);
}

void ClassicControl::change(Referee & /*referee*/, Button button, ButtonSet held,
                            Events & /*events*/)
{
    m_held = held;
    if (held.has(button))
        m_tapped.set(button, true);
}

void ClassicControl::charge(const Referee & /*referee*/, Button button)
{
    m_held.set(button, true);
    m_lastDown.set(button, true);
}

void ClassicControl::place(Referee &referee, const Piece &piece, Spin /*spin*/, Events &events)
{
    if (referee.position.piece && referee.position.piece->type == piece.type)
        lock(referee, piece, events);
}

Millis ClassicControl::deadline(const Referee &referee) const
{
    return referee.status == Status::Playing ? classicFrameTime(m_frame + 1) : kNever;
}

void ClassicControl::advanceTo(Referee &referee, Millis time, Events &events)
{
    referee.time = time;
    if (time >= deadline(referee))
        playFrame(referee, events);
}

void ClassicControl::playFrame(Referee &referee, Events &events)
{
    ++m_frame;
    const ButtonSet down{m_held.bits | m_tapped.bits};
    const Pad pad{down, {down.bits & ~m_lastDown.bits}};
    m_lastDown = down;
    m_tapped = {};
    if (!referee.position.piece) {
        if (m_frame >= m_spawnFrame)
            spawn(referee, events);
        return;
    }

    Piece &piece = *referee.position.piece;
    ++m_fall;
    shift(referee, piece, pad, events);
    if (pad.pressed.has(Button::Clockwise))
        turnIfFits(referee, piece, Turn::Clockwise, events);
    else if (pad.pressed.has(Button::Anticlockwise))
        turnIfFits(referee, piece, Turn::Anticlockwise, events);

    if (pad.pressed.has(Button::SoftDrop))
        m_graceUntil = 0;
    if (m_frame <= m_graceUntil)
        return;
    if (softDropSteps(pad) || m_fall >= referee.rules.framesPerRow(referee.level)) {
        m_fall = 0;
        if (!moveIfFits<Event::Fell>(referee, piece, piece.moved(0, -1), events))
            lock(referee, piece, events);
    }
}

void ClassicControl::spawn(Referee &referee, Events &events)
{
    const Piece piece = spawnOf(referee.position.queue.take(), referee.rules.turning.rotation);
    referee.position.piece = piece;
    m_fall = m_soft = m_pushed = 0;
    referee.report(events, Event::Spawned{piece});
}

void ClassicControl::shift(Referee &referee, Piece &piece, const Pad &pad, Events &events)
{
    if (pad.down.has(Button::SoftDrop) || !sideways(pad.down))
        return;
    if (sideways(pad.pressed))
        m_das = 0;
    else if (++m_das >= kDasDelay)
        m_das = kDasDelay - kDasRepeat;
    else
        return;
    const int dx = pad.down.has(Button::Right) ? 1 : -1;
    if (!moveIfFits<Event::Shifted>(referee, piece, piece.moved(dx, 0), events))
        m_das = kDasDelay; // wall charge
}

bool ClassicControl::softDropSteps(const Pad &pad)
{
    if (m_soft == 0) {
        m_soft = int(pad.pressed.has(Button::SoftDrop) && !sideways(pad.down));
    } else if (!pad.down.has(Button::SoftDrop) || sideways(pad.down)) {
        m_soft = m_pushed = 0;
    } else if (++m_soft == 3) {
        m_soft = 1;
        ++m_pushed;
        return true;
    }
    return false;
}

void ClassicControl::lock(Referee &referee, Piece piece, Events &events)
{
    if (referee.rules.scoring.dropPoints)
        referee.position.tally.score += std::max(0, m_pushed - 1);
    const Clear clear = referee.lock(piece, 0, events);
    const int entryDelay = std::min(18, 10 + (piece.y + 2) / 4 * 2);
    m_spawnFrame = m_frame + entryDelay;
    // The wipe advances on every fourth frame, which adds 17 to 20.
    if (clear.lines > 0)
        m_spawnFrame = (m_spawnFrame + 20) / 4 * 4;
}

} // namespace quadwell
