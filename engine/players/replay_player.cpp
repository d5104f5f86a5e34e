#include "engine/players/replay_player.h"

namespace quadwell {
namespace {

constexpr int kFrame = 16;
constexpr Millis kTapShown = 120;

} // namespace

ReplayPlayer::ReplayPlayer(GameModel &model, Timeline timeline, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_timeline(std::move(timeline))
    , m_playback(m_timeline.playbackAt(startTime()))
    , m_quarterMillis(4 * startTime())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(kFrame);
    connect(&m_timer, &QTimer::timeout, this, &ReplayPlayer::catchUp);
}

Millis ReplayPlayer::startTime() const
{
    return std::max<Millis>(0, m_timeline.log().setup.startTime);
}

ButtonSet ReplayPlayer::keysShown() const
{
    ButtonSet keys = m_playback.match().held(0);
    const auto &inputs = m_timeline.log().inputs;
    for (auto input = std::ranges::lower_bound(inputs, time() - kTapShown, {}, &Input::time);
         input != inputs.end() && input->time <= time(); ++input) {
        if (const KeyChange *key = input->key(); input->seat == 0 && key && key->down)
            keys.set(key->button, true);
    }
    return keys;
}

void ReplayPlayer::setPlaying(bool playing)
{
    if (playing == this->playing())
        return;
    if (playing) {
        if (time() >= endTime())
            seek(startTime());
        m_lastTick = m_model.clock()();
        m_timer.start();
    } else {
        m_timer.stop();
    }
    Q_EMIT playingChanged();
}

void ReplayPlayer::seek(Millis time)
{
    m_quarterMillis = 4 * std::clamp(time, startTime(), endTime());
    m_playback = m_timeline.playbackAt(this->time());
    m_model.watch(m_playback.match(), {});
    Q_EMIT moved();
}

void ReplayPlayer::stepPiece(int direction)
{
    setPlaying(false);
    const auto &locks = m_timeline.locks();
    if (direction > 0) {
        const auto next = std::ranges::upper_bound(locks, time(), {}, &Timeline::Lock::time);
        seek(next == locks.end() ? endTime() : next->time);
    } else {
        const auto next = std::ranges::lower_bound(locks, time(), {}, &Timeline::Lock::time);
        seek(next == locks.begin() ? startTime() : (next - 1)->time);
    }
}

void ReplayPlayer::catchUp()
{
    if (!playing())
        return;
    const Millis now = m_model.clock()();
    const Millis elapsed = std::min(now - std::exchange(m_lastTick, now), GameModel::kLongestStall);
    m_quarterMillis = std::min(m_quarterMillis + elapsed * m_speed, 4 * endTime());
    Events events;
    m_playback.advanceTo(time(), events);
    m_model.watch(m_playback.match(), events);
    Q_EMIT moved();
    if (time() >= endTime())
        setPlaying(false);
}

} // namespace quadwell
