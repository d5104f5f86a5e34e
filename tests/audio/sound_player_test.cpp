#include "tests/audio/wave.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "ui/audio/sound_player.h"

#include <QFileInfo>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace quadwell;
using test::Wave;

/// SDL's disk driver stands in for the device, and starts its file afresh at each opening.
class SoundPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        QFile::remove(capturePath());
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", capturePath().toUtf8());
#ifndef Q_OS_WIN // where SDL reads both into one buffer, and would write to a file called 1
        qputenv("SDL_DISKAUDIODELAY", "1");
#endif
        m_model.start(test::setupOf("marathon"));
        m_player = std::make_unique<SoundPlayer>();
        m_player->follow(&m_model);
    }

    void touchesNoDeviceWithoutNeed()
    {
        tap(Button::Left);
        m_player->enable();
        m_now += 1000;
        m_model.catchUp();
        QCOMPARE(m_model.match().game().piece()->y, 18);
        m_player->setMuted(true);
        tap(Button::HardDrop);
        m_player->setMuted(false);
        m_player->setVolume(0);
        m_player->playSample();
        QVERIFY(!m_player->busy());
        QVERIFY(!QFile::exists(capturePath()));
    }

    void theFirstSoundAfterEachIdleSpellIsWhole()
    {
        m_player->enable();
        m_player->setVolume(100);
        m_player->playSample(); // the very first opening also reads the scores
        QTRY_VERIFY_WITH_TIMEOUT(!m_player->busy(), kPatience);
        for (const auto &[button, sound] :
             {std::pair{Button::HardDrop, Sound::Drop}, {Button::Hold, Sound::Hold}}) {
            tap(button);
            QVERIFY(m_player->busy());
            QTRY_VERIFY_WITH_TIMEOUT(!m_player->busy(), kPatience);
            const Wave wave = captured();
            const Wave expected = Wave::of({sound});
            QCOMPARE_LE(wave.onset(), 100);
            QCOMPARE_LE(std::abs(wave.end() - wave.onset() - expected.end()), 1);
            QCOMPARE(wave.peak(), expected.peak());
            QCOMPARE_GT(int(wave.samples.size()), 4 * kSampleRate);
        }
    }

    void closesSoonWhenPaused()
    {
        m_player->enable();
        m_player->setVolume(50);
        m_model.pause();
        m_player->playRecord(); // after silence for as long as the scores take to read
        QTRY_VERIFY_WITH_TIMEOUT(!m_player->busy(), kPatience);
        m_player->playRecord();
        QTRY_VERIFY_WITH_TIMEOUT(!m_player->busy(), kPatience);
        QCOMPARE(captured().peak(), Wave::of({Sound::Record}).peak() / 4);
        QCOMPARE_LT(int(captured().samples.size()), 3 * kSampleRate);
    }

    void musicWaitsForTheFirstPaintAndAnActiveWindow()
    {
#ifdef Q_OS_WIN
        QSKIP("SDL lets nobody read the file that it is writing");
#endif
        m_player->setMusicVolume(SoundPlayer::kDefaultMusicVolume);
        m_player->follow(nullptr);
        QVERIFY(!m_player->busy());
        m_player->setWindowActive(false);
        m_player->enable();
        QVERIFY(!m_player->busy());
        m_player->setWindowActive(true);
        QVERIFY(musicPlays());
    }

    void theDeviceClosesWheneverTheMusicStops()
    {
#ifdef Q_OS_WIN
        QSKIP("SDL lets nobody read the file that it is writing");
#endif
        const std::vector<std::function<void(bool)>> switches{
            [this](bool on) { on ? m_model.resume() : m_model.pause(); },
            [this](bool on) { m_player->setWindowActive(on); },
            [this](bool on) { m_player->setMuted(!on); },
            [this](bool on) { m_player->setMusicVolume(on ? 100 : 0); },
            [this](bool on) { on ? m_model.start(test::setupOf("classic")) : m_model.resign(0); },
        };
        m_player->setVolume(0);
        m_player->setMusicVolume(100);
        m_player->enable();
        for (const auto &turn : switches) {
            QVERIFY(musicPlays());
            turn(false);
            QTRY_VERIFY_WITH_TIMEOUT(!m_player->busy(), kPatience);
            QVERIFY(QFile::remove(capturePath()));
            turn(true);
        }
        QVERIFY(musicPlays());
    }

    void musicReturnsByItselfAfterALostDevice()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        QVERIFY(QFile::link("/dev/full", capturePath()));
        m_player->setMusicVolume(100);
        m_player->enable();
        QVERIFY(!QTest::qWaitFor([this] { return !m_player->busy(); }, 100));
        QVERIFY(QFile::remove(capturePath()));
        QVERIFY(musicPlays());
    }

    void playsOnWithoutADevice()
    {
        qputenv("SDL_AUDIODRIVER", "absent");
        m_player->setMusicVolume(100);
        m_player->enable();
        tap(Button::HardDrop);
        QTRY_VERIFY_WITH_TIMEOUT(!m_player->busy(), kPatience);
        m_now += 100;
        tap(Button::HardDrop);
        QVERIFY(!m_player->busy()); // no new attempt for every sound
        QCOMPARE(m_model.match().game().tally().pieces, 2);
    }

    void recoversFromADeviceThatVanishes()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        QVERIFY(QFile::link("/dev/full", capturePath()));
        m_player->enable();
        m_player->playSample();
        QVERIFY(!QTest::qWaitFor([this] { return !m_player->busy(); }, 100));
        QVERIFY(QFile::remove(capturePath()));
        // Sounds keep coming, so the device is never closed for being idle.
        const auto heardAgain = [this] {
            m_player->playSample();
            return captured().peak() > 0.01F;
        };
        QVERIFY(QTest::qWaitFor(heardAgain, kPatience / 6));
    }

    // Last, because it leaves a thread behind. Opening a pipe that nobody reads blocks for ever.
    void aFrozenDeviceHoldsUpNothing()
    {
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(qPrintable(capturePath()), 0600), 0);
        m_player->enable();
        tap(Button::HardDrop);
        QVERIFY(!QTest::qWaitFor([this] { return !m_player->busy(); }, 200));
        tap(Button::Left);
        m_player.reset();
        QCOMPARE(m_model.match().game().piece()->x, 3);
#endif
    }

private:
    static constexpr int kPatience = 60'000;

    QString capturePath() const { return m_folder.filePath("sound.raw"); }

    Wave captured() const
    {
        QFile file(capturePath());
        test::Frames frames(file.size() / sizeof(Frame));
        if (file.open(QIODevice::ReadOnly))
            file.read(reinterpret_cast<char *>(frames.data()),
                      std::ssize(frames) * qint64(sizeof(Frame)));
        return Wave::of(frames);
    }

    /// The device plays silence for as long as the scores take to read.
    bool musicPlays() const
    {
        const auto heard = [this] { return captured().peak() > 0.02F; };
        return QTest::qWaitFor(heard, kPatience) && m_player->busy();
    }

    void tap(Button button)
    {
        m_model.setButton(0, button, true);
        m_model.setButton(0, button, false);
    }

    QTemporaryDir m_folder;
    Millis m_now = 0;
    GameModel m_model{[this] { return m_now; }};
    std::unique_ptr<SoundPlayer> m_player;
};

QUADWELL_SUITE(SoundPlayerTest)
#include "sound_player_test.moc"
