#include "engine/network/remote_player.h"

#include <QScopedValueRollback>

namespace quadwell::network {
namespace {

/// From resigning to the other side's last keys.
constexpr Millis kLongestGoodbye = 3000;

} // namespace

RemotePlayer::RemotePlayer(GameModel &model, Room &room)
    : m_model(model)
    , m_room(room)
    , m_shared(room.fixture().setup, room.hosting())
    , m_lastTick(model.clock()())
{
    connect(&room, &Room::polled, this, &RemotePlayer::tick);
    connect(&room, &Room::aboutToLeaveMatch, this, &RemotePlayer::walkOut);
    const Match &settled = m_shared.match();
    model.startAhead(settled.setup());
    model.follow(settled, {}, settled.time() + SharedMatch::kFurthestAhead);
}

bool RemotePlayer::hold(Hold hold)
{
    if (m_ending)
        return false;
    if (!m_pacing.setHold(0, hold)) {
        if (hold == Hold::Paused)
            Q_EMIT pauseRefused();
        return false;
    }
    pace(0);
    return true;
}

void RemotePlayer::walkOut()
{
    if (m_ending)
        return;
    m_model.resign(0);
    exchangeLogs();
    concludeAlone();
}

void RemotePlayer::concludeAlone()
{
    m_shared.extend(1, {.until = m_shared.until(1), .isFinal = true});
    Events unseen;
    m_shared.settle(kNever, unseen);
    conclude();
}

void RemotePlayer::concludeAfterDisconnect()
{
    m_shared.confirmPeerLoss();
    conclude();
}

void RemotePlayer::tick()
{
    if (m_ending || m_ticking) // closing the room calls this again
        return;
    const QScopedValueRollback ticking(m_ticking, true);
    const Millis now = m_model.clock()();
    const Millis elapsed = now - std::exchange(m_lastTick, now);
    m_model.catchUp();
    bool honest = exchangeLogs();

    const bool closed = m_room.phase() == Room::Phase::Closed;
    const bool running = m_model.state() == GameModel::State::Running && !closed;
    const Millis shown = m_playout.next(m_model.match().time(), m_shared.known(), elapsed);
    Events events;
    honest = m_shared.settle(running && !m_shared.closed(0) ? shown : kNever, events) && honest;
    for (const Garbage::Attack &attack : m_shared.takeArrivals())
        m_model.receiveAttack(attack);
    const Match &settled = m_shared.match();
    m_model.follow(settled, events, settled.time() + SharedMatch::kFurthestAhead);
    m_sinceClosing += m_shared.closed(0) ? elapsed : 0;

    if (m_ending) // whoever heard the model has walked out
        return;
    const bool unanswered = m_shared.closed(0) && !m_shared.closed(1);
    if (!settled.over() && unanswered && (closed || m_sinceClosing > kLongestGoodbye))
        concludeAlone();
    else if (settled.over())
        conclude();
    else if (closed)
        concludeAfterDisconnect();
    else if (!honest || (m_shared.closed(0) && m_shared.closed(1)))
        breakOff(Trouble::Kind::BrokeRules);
    else if (m_pacing.stalled() || settled.time() > kLongestMatch)
        breakOff(Trouble::Kind::Stalled);
    else
        pace(elapsed);
}

bool RemotePlayer::exchangeLogs()
{
    for (const InputBatch &batch : m_room.takeInputBatches()) {
        if (!m_shared.extend(1, batch))
            return false;
        m_pacing.setHold(1, batch.pause);
    }
    return m_shared.closed(0) || sendOwnLog();
}

bool RemotePlayer::sendOwnLog()
{
    const std::vector<Input> &inputs = m_model.log().inputs;
    do {
        InputBatch batch{.pause = m_pacing.hold(0)};
        while (m_inputsSent < inputs.size()
               && std::ssize(batch.events) < InputBatch::kMaxEventCount) {
            const Input &input = inputs[m_inputsSent++];
            const KeyChange *key = input.key();
            batch.events.push_back({input.time, key ? std::optional(*key) : std::nullopt});
            batch.isFinal = batch.isFinal || (key != nullptr && key->button == Button::Resign);
        }
        const bool all = m_inputsSent == inputs.size();
        batch.until = all ? m_model.match().time() : inputs[m_inputsSent].time;
        // The answer to a closed log, without which a pause could keep a resignation waiting.
        batch.isFinal = batch.isFinal || (all && m_shared.closed(1));
        if (batch == InputBatch{.until = m_shared.until(0), .pause = m_holdSent})
            break;
        if (!m_shared.extend(0, batch))
            return false;
        m_holdSent = batch.pause;
        m_room.send(batch);
    } while (m_inputsSent < inputs.size() && !m_shared.closed(0));
    return true;
}

void RemotePlayer::pace(Millis elapsed)
{
    const bool wasRunning = m_pacing.state() == Pacing::State::Running;
    m_pacing.update({elapsed, m_room.silence(), m_model.match().time() - m_shared.until(1),
                     m_model.state() != GameModel::State::Running});
    const bool running = m_pacing.state() == Pacing::State::Running;
    if (running)
        m_model.resume();
    else
        m_model.pause();
    if (!running || !wasRunning)
        Q_EMIT paced();
}

void RemotePlayer::conclude()
{
    const GameLog log = m_shared.log();
    if (m_shared.match().over()) {
        m_ending = m_shared.resigned() ? Ending::Resigned : Ending::Played;
        m_room.endMatch();
        m_model.conclude(log, m_shared.match());
    } else {
        m_ending = Ending::Disconnected;
        m_room.close();
        m_model.conclude(log, log.play());
    }
}

void RemotePlayer::breakOff(Trouble::Kind why)
{
    m_room.close(Trouble{why});
    if (!m_ending)
        conclude();
}

} // namespace quadwell::network
