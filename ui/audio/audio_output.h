#pragma once

#include "ui/audio/sound.h"
#include "ui/music/scene.h"

#include <memory>
#include <thread>

namespace quadwell {

/// The sound device. An open device wakes hundreds of times a second even in silence, and opening
/// one can block, so a thread opens it for the first sound and closes it when all is quiet.
/// No call waits for the device. Without one, nothing is heard and nothing else changes.
class AudioOutput {
public:
    AudioOutput();
    ~AudioOutput();
    AudioOutput(const AudioOutput &) = delete;
    AudioOutput &operator=(const AudioOutput &) = delete;

    void play(Cue cue);
    void setScene(const music::Scene &scene);
    void setGains(float effects, float music);
    /// While more sounds are expected, the device stays open through a few seconds of silence.
    void setExpectingMore(bool expecting);
    /// A sound is waiting for the device, or the device is open.
    bool busy() const;

private:
    class Worker;

    void startThread();

    std::shared_ptr<Worker> m_worker; ///< Shared with the thread, which may outlive us.
    std::thread m_thread;
};

} // namespace quadwell
