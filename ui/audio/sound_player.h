#pragma once

#include "engine/model/game_model.h"
#include "ui/audio/audio_output.h"
#include "ui/audio/sound_picker.h"

#include <QPointer>

namespace quadwell {

/// Plays what happens in the model that it follows, and the music that goes with it.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    static constexpr int kDefaultVolume = 70;
    static constexpr int kDefaultMusicVolume = 60;

    explicit SoundPlayer(QObject *parent = nullptr);

    /// The one on show, or null on a menu page.
    void follow(GameModel *model);

    /// Until this is called, after the first paint, nothing sounds and no device is touched.
    void enable();
    /// Of the effects, from 0 to 100.
    void setVolume(int volume);
    /// From 0, at which no music is made, to 100. There is none until this is called.
    void setMusicVolume(int volume);
    /// Silences effects and music alike.
    void setMuted(bool muted);
    /// Music plays only while the window is active.
    void setWindowActive(bool active);
    /// Call as the game ends: the fanfare leaves room for the ending's own sound.
    void playRecord() { play({Sound::Record}); }
    /// Call at the moment that the score overtakes the player's best.
    void playPassedBest() { play({Sound::PassedBest}); }
    /// A beat of the count that ends a pause; 0 as play goes on.
    void playCount(int count) { play({count > 0 ? Sound::Countdown : Sound::Go}); }
    /// A short note to judge the volume by.
    void playSample() { play({Sound::Countdown, 2}); }

    /// A sound is on its way, or the device is still open.
    bool busy() const { return m_output.busy(); }

private:
    void startMatch();
    void hear(const Event &event);
    void play(Cue cue);
    void updateOutput();
    void updateMusic();

    QPointer<GameModel> m_model;
    SoundPicker m_picker;
    AudioOutput m_output;
    int m_volume = kDefaultVolume;
    int m_musicVolume = 0;
    bool m_windowActive = true;
    bool m_muted = false;
    bool m_enabled = false;
};

} // namespace quadwell
