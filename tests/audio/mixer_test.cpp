#include "tests/audio/wave.h"
#include "tests/support/suite.h"
#include "ui/audio/repertoire.h"

using namespace quadwell;
using test::Wave;

namespace {

test::Frames recordingOf(Mixer &mixer, int ms)
{
    test::Frames frames(ms * kFramesPerMs);
    mixer.render(frames);
    return frames;
}

test::Frames recordingOf(std::initializer_list<Sound> sounds)
{
    Mixer mixer;
    for (const Sound sound : sounds)
        mixer.play({sound});
    return recordingOf(mixer, 2000);
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundsAreShortAndSoft_data()
    {
        QTest::addColumn<int>("sound");
        QTest::addColumn<int>("onset");
        QTest::addColumn<int>("longest");
        const auto row = [](const char *name, Sound sound, int onset, int longest) {
            QTest::newRow(name) << static_cast<int>(sound) << onset << longest;
        };
        row("move", Sound::Move, 0, 30);
        row("turn", Sound::Turn, 0, 70);
        row("hold", Sound::Hold, 0, 160);
        row("drop", Sound::Drop, 0, 150);
        row("lock", Sound::Lock, 0, 90);
        row("single", Sound::Single, 0, 280);
        row("double", Sound::Double, 0, 420);
        row("triple", Sound::Triple, 0, 500);
        row("quad", Sound::Quad, 0, 720);
        row("spin", Sound::Spin, 0, 220);
        row("spin clear", Sound::SpinClear, 0, 620);
        row("back to back", Sound::BackToBack, 330, 520);
        row("long combo", Sound::LongCombo, 110, 480);
        row("passed best", Sound::PassedBest, 200, 1200);
        row("combo", Sound::Combo, 110, 220);
        row("perfect clear", Sound::PerfectClear, 260, 1350);
        row("level up", Sound::LevelUp, 240, 900);
        row("countdown", Sound::Countdown, 0, 220);
        row("go", Sound::Go, 0, 420);
        row("danger", Sound::Danger, 60, 400);
        row("garbage", Sound::Garbage, 40, 300);
        row("game over", Sound::GameOver, 0, 1200);
        row("finish", Sound::Finish, 0, 1200);
        row("record", Sound::Record, 750, 1200);
    }

    void soundsAreShortAndSoft()
    {
        QFETCH(int, sound);
        QFETCH(int, onset);
        QFETCH(int, longest);
        const Wave wave = Wave::of({static_cast<Sound>(sound)});
        QCOMPARE(wave.onset(), onset);
        QCOMPARE_LE(wave.end() - onset, longest);
        QCOMPARE_GE(wave.end() - onset, longest * 3 / 4);
        QCOMPARE_GT(wave.peak(), 0.04F);
        QCOMPARE_LT(wave.peak(), 0.7F);
        QCOMPARE_LT(test::sharpestCornerOf(recordingOf({static_cast<Sound>(sound)})), 0.04F);
    }

    void combosClimbTheScale()
    {
        const std::array hertz{523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093};
        for (int step = 0; step < int(hertz.size()); ++step)
            QCOMPARE_LE(std::abs(Wave::of({Sound::Combo, step}).pitch() - hertz[step]), 20);
    }

    void rewardsAreInProportion()
    {
        using enum Sound;
        const auto loudness = [](Sound sound) { return test::loudnessOf(recordingOf({sound})); };
        QCOMPARE_GT(loudness(Double), loudness(Single) + 1);
        QCOMPARE_GT(loudness(Triple), loudness(Double) + 1);
        QCOMPARE_GT(loudness(Quad), loudness(Triple) + 1);
        for (const Sound big :
             {Quad, SpinClear, BackToBack, LongCombo, PerfectClear, LevelUp, PassedBest})
            QCOMPARE_GT(loudness(big), loudness(Single) + 6);
    }

    void effectsAreInTheKeyOfTheMusic()
    {
        const music::Repertoire repertoire = readRepertoire();
        for (int tune = 0; tune < music::kTuneCount; ++tune) {
            Mixer mixer(repertoire);
            mixer.setGains(1, 0);
            mixer.setScene({static_cast<music::Tune>(tune)});
            int last = 0;
            for (int step = 0; step <= 10; ++step) {
                mixer.play({Sound::Combo, step});
                const auto powers = test::spectrumOf(recordingOf(mixer, 350));
                const auto bin = std::ranges::max_element(powers) - powers.begin();
                const int pitch =
                    qRound(69 + 12 * std::log2(double(bin) * test::kHertzPerBin / 440));
                QVERIFY(repertoire[tune].key.inScale(pitch));
                QCOMPARE_GT(pitch, last);
                last = pitch;
            }
        }
    }

    void onlyABigClearDucksTheMusic()
    {
        const auto musicUnder = [repertoire = readRepertoire()](Sound sound) {
            Mixer mixer(repertoire);
            mixer.setGains(0, 1);
            mixer.setScene({music::Tune::Driving});
            mixer.play({sound});
            return test::peakOf(test::excerpt(recordingOf(mixer, 400), 50, 400));
        };
        QCOMPARE(musicUnder(Sound::Single), musicUnder(Sound::Move));
        QCOMPARE_LT(musicUnder(Sound::Quad), musicUnder(Sound::Move) / 2);
    }

    void aPileOfSoundsNeverClips()
    {
        Mixer mixer;
        for (int i = 0; i < 1000; ++i)
            mixer.play({static_cast<Sound>(i % 9)});
        const Wave wave = Wave::of(mixer, 1000);
        QCOMPARE_GT(wave.peak(), 0.7F);
        QCOMPARE_LT(wave.peak(), 0.96F);
        QVERIFY(mixer.silent());
    }

    void blockSizeChangesNothing()
    {
        const auto inBlocksOf = [repertoire = readRepertoire()](std::size_t size) {
            Mixer mixer(repertoire);
            mixer.setScene({music::Tune::Versus});
            mixer.play({Sound::Quad});
            test::Frames frames(kSampleRate);
            for (std::size_t i = 0; i < frames.size(); i += size)
                mixer.render(std::span(frames).subspan(i, size));
            return frames;
        };
        QVERIFY(inBlocksOf(75) == inBlocksOf(kSampleRate));
    }

    void mutingFadesOut()
    {
        Mixer mixer;
        mixer.play({Sound::Go});
        mixer.setGains(0, 0);
        const int end = Wave::of(mixer, 100).end();
        QCOMPARE_GE(end, 15);
        QCOMPARE_LE(end, 20);
    }
};

QUADWELL_SUITE(MixerTest)
#include "mixer_test.moc"
