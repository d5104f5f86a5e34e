#include "ui/audio/audio_output.h"

#include "ui/audio/mixer.h"
#include "ui/audio/repertoire.h"
#include "ui/sdl/sdl.h"

#include <QLibrary>

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace quadwell {
namespace {

using namespace std::chrono_literals;

constexpr int kQuickBuffer = 512;
// On a busy machine the quick buffer runs dry, which passes in an effect but ruins music.
constexpr int kSteadyBuffer = 2048;
constexpr int kLingerSamples = 4 * kSampleRate;
constexpr int kDrainSamples = kSampleRate / 5; // lets the last note leave the server's buffers
constexpr auto kRetryAfter = 15s;
constexpr auto kWatchEvery = 250ms;
constexpr auto kExitWait = 200ms;

void ignoreAlsaError(const char *, int, const char *, int, const char *, ...) { }

/// ALSA would print a screenful to stderr each time it finds no device.
void hushAlsa()
{
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (const auto setHandler = QLibrary::resolve("libasound.so.2", "snd_lib_error_set_handler"))
        reinterpret_cast<SetHandler>(setHandler)(ignoreAlsaError);
}

} // namespace

/// What the UI thread, the worker thread and SDL's callback share. Nobody holds the mutex while
/// calling SDL or synthesizing.
class AudioOutput::Worker {
public:
    std::mutex mutex;
    std::condition_variable changed;
    /// One place for each sound, so a device that froze has no backlog to blare out.
    std::array<std::optional<Cue>, kSoundCount> waiting;
    music::Scene scene;
    float effectsGain = 1;
    float musicGain = 1;
    bool expectingMore = false;
    bool wanted = false;
    bool open = false;
    bool stopping = false;
    bool stopped = false;
    std::chrono::steady_clock::time_point retryAt;

    /// Asks for the device, unless it failed to open a moment ago. Call with the mutex held.
    bool wake()
    {
        if (std::chrono::steady_clock::now() < retryAt)
            return false;
        if (!std::exchange(wanted, true))
            changed.notify_all();
        return true;
    }

    void run()
    {
        const bool loaded = loadSdl();
        hushAlsa();
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return wanted || stopping; });
            if (stopping)
                break;
            if (loaded)
                serve(lock);
            else
                giveUpForNow();
        }
        stopped = true;
        changed.notify_all();
    }

private:
    void serve(std::unique_lock<std::mutex> &lock)
    {
        open = true;
        m_quietSamples = 0;
        m_closing = false;
        const int buffer = musicGain > 0 ? kSteadyBuffer : kQuickBuffer;
        lock.unlock();
        // SDL has one audio state, which the worker of a destroyed output may not have left yet.
        static std::mutex sdlAudio;
        const std::scoped_lock turn(sdlAudio);
        const bool opened = openDevice(buffer);
        lock.lock();
        if (opened)
            watch(lock);
        else
            giveUpForNow();
        lock.unlock();
        sdl().AudioQuit(); // some drivers keep a ticking thread until this call
        lock.lock();
        open = false;
    }

    void giveUpForNow()
    {
        waiting = {};
        wanted = false;
        retryAt = std::chrono::steady_clock::now() + kRetryAfter;
    }

    /// Returns when the device should close.
    void watch(std::unique_lock<std::mutex> &lock)
    {
        while (!changed.wait_for(lock, kWatchEvery, [this] { return m_closing || stopping; })) {
            lock.unlock();
            const bool lost = deviceLost();
            lock.lock();
            if (lost) {
                m_closing = true;
                wanted = scene.startsMusic();
            }
        }
    }

    /// SDL 2 stops a lost device. Under sdl2-compat it plays on into nothing, its event names no
    /// device, and the one sure sign is a shorter list of devices.
    bool deviceLost()
    {
        const int before = std::exchange(m_deviceCount, sdl().GetNumAudioDevices(0));
        return m_deviceCount < before || sdl().GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED;
    }

    bool openDevice(int buffer)
    {
        // SDL_InitSubSystem() keeps unguarded counts, which the gamepads use on another thread.
        if (sdl().AudioInit(nullptr) != 0)
            return false;
        m_deviceCount = sdl().GetNumAudioDevices(0);
        SDL_AudioSpec format{};
        format.freq = kSampleRate;
        format.format = AUDIO_F32SYS;
        format.channels = 2;
        format.samples = buffer;
        format.userdata = this;
        format.callback = [](void *self, Uint8 *bytes, int size) {
            static_cast<Worker *>(self)->fill(
                {reinterpret_cast<Frame *>(bytes), size / sizeof(Frame)});
        };
        m_device = sdl().OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        if (m_device == 0)
            return false;
        if (!m_mixer) // not before, so that without a device nothing is read or computed
            m_mixer = std::make_unique<Mixer>(readRepertoire());
        sdl().PauseAudioDevice(m_device, 0);
        return true;
    }

    void fill(std::span<Frame> frames)
    {
        takeCues(static_cast<int>(frames.size()));
        m_mixer->render(frames);
    }

    void takeCues(int samples)
    {
        const std::scoped_lock lock(mutex);
        if (m_closing)
            return; // whatever arrives now waits for the next opening
        m_mixer->setGains(effectsGain, musicGain);
        m_mixer->setScene(scene);
        for (std::optional<Cue> &cue : waiting) {
            if (cue)
                m_mixer->play(*std::exchange(cue, std::nullopt));
        }
        m_quietSamples = m_mixer->silent() ? m_quietSamples + samples : 0;
        if (m_quietSamples > (expectingMore ? kLingerSamples : kDrainSamples)) {
            m_closing = true;
            wanted = false;
            changed.notify_all();
        }
    }

    std::unique_ptr<Mixer> m_mixer; ///< Outlasts each opening, so the music keeps its place.
    SDL_AudioDeviceID m_device = 0;
    int m_deviceCount = 0;
    int m_quietSamples = 0;
    bool m_closing = false;
};

AudioOutput::AudioOutput()
    : m_worker(std::make_shared<Worker>())
{
}

AudioOutput::~AudioOutput()
{
    if (!m_thread.joinable())
        return;
    std::unique_lock lock(m_worker->mutex);
    m_worker->stopping = true;
    m_worker->changed.notify_all();
    // A frozen audio server holds the thread inside SDL, and must not hold up the exit too.
    if (m_worker->changed.wait_for(lock, kExitWait, [this] { return m_worker->stopped; }))
        m_thread.join();
    else
        m_thread.detach();
}

void AudioOutput::startThread()
{
    if (m_thread.joinable())
        return;
    m_thread = std::thread([worker = m_worker] {
        worker->run();
        if (loadSdl())
            sdl().TLSCleanup(); // SDL frees its error buffer only for its own threads
    });
}

void AudioOutput::play(Cue cue)
{
    startThread();
    const std::scoped_lock lock(m_worker->mutex);
    if (m_worker->wake())
        m_worker->waiting[static_cast<int>(cue.sound)] = cue;
}

void AudioOutput::setScene(const music::Scene &scene)
{
    if (scene.startsMusic())
        startThread();
    const std::scoped_lock lock(m_worker->mutex);
    if (std::exchange(m_worker->scene, scene) != scene && scene.startsMusic())
        m_worker->wake();
}

void AudioOutput::setGains(float effects, float music)
{
    const std::scoped_lock lock(m_worker->mutex);
    m_worker->effectsGain = effects;
    m_worker->musicGain = music;
}

void AudioOutput::setExpectingMore(bool expecting)
{
    const std::scoped_lock lock(m_worker->mutex);
    m_worker->expectingMore = expecting;
}

bool AudioOutput::busy() const
{
    const std::scoped_lock lock(m_worker->mutex);
    return m_worker->wanted || m_worker->open;
}

} // namespace quadwell
