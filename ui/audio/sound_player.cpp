#include "ui/audio/sound_player.h"

#include "ui/audio/music_picker.h"

namespace quadwell {

SoundPlayer::SoundPlayer(QObject *parent)
    : QObject(parent)
    , m_picker(Match())
{
    updateOutput();
}

void SoundPlayer::follow(GameModel *model)
{
    if (m_model == model)
        return;
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model != nullptr) {
        connect(model, &GameModel::happened, this, &SoundPlayer::hear);
        connect(model, &GameModel::stateChanged, this, &SoundPlayer::updateOutput);
        connect(model, &GameModel::matchReplaced, this, &SoundPlayer::startMatch);
        connect(model, &QObject::destroyed, this, &SoundPlayer::updateOutput);
        startMatch();
    }
    updateOutput();
}

void SoundPlayer::startMatch()
{
    m_picker = SoundPicker(m_model->match(), m_model->state() == GameModel::State::Watching);
    updateMusic();
}

void SoundPlayer::enable()
{
    m_enabled = true;
    updateMusic();
}

void SoundPlayer::setVolume(int volume)
{
    m_volume = std::clamp(volume, 0, 100);
    updateOutput();
}

void SoundPlayer::setMusicVolume(int volume)
{
    m_musicVolume = std::clamp(volume, 0, 100);
    updateOutput();
}

void SoundPlayer::setWindowActive(bool active)
{
    m_windowActive = active;
    updateMusic();
}

void SoundPlayer::setMuted(bool muted)
{
    m_muted = muted;
    updateOutput();
}

void SoundPlayer::hear(const Event &event)
{
    for (const Cue cue : m_picker.cuesFor(event, m_model->match(), m_model->clock()()))
        play(cue);
    updateMusic();
}

void SoundPlayer::play(Cue cue)
{
    if (m_enabled && !m_muted && m_volume > 0)
        m_output.play(cue);
}

void SoundPlayer::updateOutput()
{
    // Squared, so that equal steps of the control sound about equal.
    const auto gain = [this](int volume) {
        return m_muted ? 0 : static_cast<float>(volume * volume) / 10'000;
    };
    const GameModel::State state = m_model ? m_model->state() : GameModel::State::Idle;
    m_output.setGains(gain(m_volume), gain(m_musicVolume));
    m_output.setExpectingMore(
        gain(m_volume) > 0
        && (state == GameModel::State::Running || state == GameModel::State::Watching));
    updateMusic();
}

void SoundPlayer::updateMusic()
{
    const bool heard = m_enabled && m_windowActive && !m_muted && m_musicVolume > 0;
    m_output.setScene(heard ? sceneOf(m_model, m_picker.danger()) : music::Scene{});
}

} // namespace quadwell
