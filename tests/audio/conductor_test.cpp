#include "tests/audio/meter.h"
#include "tests/support/suite.h"
#include "ui/music/score_reader.h"

#include <random>

using namespace quadwell;
using namespace quadwell::music;
using namespace quadwell::test;
using Phase = Scene::Phase;

namespace {

/// Soft sines, among which any click stands out. At 120 a beat is 500 ms and a bar 2 s.
Score studyAt(int tempo, const std::string &effects)
{
    return readScore(
        "key C major\ntempo " + std::to_string(tempo)
        + "\nvoice low attack=10 sustain=1 gate=1 level=-14 " + effects
        + "\nvoice high attack=10 sustain=1 layer=2\n"
          "voice alarm attack=10 sustain=1 layer=danger\n"
          "chord C c3 c4\nloop a\n"
          "section a\nchords C | C\nlow c3:16 | g3\nhigh e4:4 e4 e4 e4\nalarm a4:4 a4 a4 a4\n"
          "section win\nchords C\nlow c4:16\nsection lose\nchords C\nlow a3:16");
}

Repertoire studies(const std::string &effects = "")
{
    return {studyAt(120, effects), studyAt(83, effects)};
}

/// The ms at which two recordings first differ.
int partingOf(const Frames &one, const Frames &other)
{
    return int(std::ranges::mismatch(one, other).in1 - one.begin()) / kFramesPerMs;
}

/// Plays one scene for 700 ms, then the other.
Frames change(const Scene &from, const Scene &to, int ms = 2000)
{
    Conductor conductor(studies());
    conductor.setScene(from);
    Frames frames = record(conductor, 700);
    conductor.setScene(to);
    std::ranges::copy(record(conductor, ms), std::back_inserter(frames));
    return frames;
}

int pitchClassAt(const Frames &frames, int ms)
{
    const auto chroma = chromaOf(excerpt(frames, ms, ms + 350));
    return int(std::ranges::max_element(chroma) - chroma.begin());
}

const Scene kThin{.tune = Tune::Menu, .layers = 1};

} // namespace

class ConductorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesLandOnTheBeatAndLayersOnTheBar()
    {
        const Frames steady = change(kThin, kThin);
        QCOMPARE(partingOf(steady, change(kThin, {Tune::Menu, Phase::Playing, 2})), 2000);
        QCOMPARE(partingOf(steady, change(kThin, {Tune::Menu, Phase::Playing, 1, true})), 1000);
        QCOMPARE(partingOf(steady, change(kThin, {Tune::Calm})), 1000);
        QCOMPARE(partingOf(steady, change(kThin, {Tune::Menu, Phase::Won})), 1000);
    }

    void dangerIsFaster()
    {
        const Scene hurried{.tune = Tune::Menu, .layers = 1, .danger = true};
        const Scene fuller{.tune = Tune::Menu, .layers = 2, .danger = true};
        QCOMPARE(partingOf(change(hurried, hurried), change(hurried, fuller)), 1887);
    }

    void eachEndingPlaysOnceAndTheNextGameStartsAfresh()
    {
        QCOMPARE(pitchClassAt(change(kThin, {Tune::Menu, Phase::Won}), 2000), 0);
        QCOMPARE(pitchClassAt(change(kThin, {Tune::Menu, Phase::Lost}), 2000), 9);
        Conductor conductor(studies());
        conductor.setScene(kThin);
        const Frames first = record(conductor, 700);
        conductor.setScene({Tune::Menu, Phase::Won});
        record(conductor, 4000);
        QVERIFY(conductor.asleep());
        conductor.setScene({});
        conductor.setScene({Tune::Menu, Phase::Won});
        QVERIFY(conductor.asleep());
        conductor.setScene(kThin);
        QCOMPARE_LT(std::abs(peakOf(record(conductor, 700)) - peakOf(first)), 0.001F);
    }

    void aPauseSoftensThenSleepsAndKeepsItsPlace()
    {
        Conductor conductor(studies());
        conductor.setScene(kThin);
        const float playing = peakOf(record(conductor, 100));
        conductor.setScene({Tune::Menu, Phase::Paused});
        const Frames paused = record(conductor, Conductor::kPauseFade);
        const float softened = peakOf(excerpt(paused, 500, 1400));
        QVERIFY(softened > 0.4 * playing && softened < 0.6 * playing);
        QVERIFY(conductor.asleep());
        QCOMPARE(peakOf(record(conductor, 100)), 0.0F);
        conductor.setScene(kThin);
        const auto powers = spectrumOf(record(conductor, 1000));
        const auto bin = std::ranges::max_element(powers) - powers.begin();
        QCOMPARE_LT(std::abs(double(bin) * kHertzPerBin - 196), 3); // the second bar's G
    }

    void silenceComesQuickly() { QCOMPARE(peakOf(excerpt(change(kThin, {}), 910, 2700)), 0.0F); }

    void aDuckRecovers()
    {
        Conductor conductor(studies());
        conductor.setScene(kThin);
        const float playing = peakOf(record(conductor, 100));
        conductor.duck(400);
        const Frames frames = record(conductor, 1200);
        QCOMPARE_LT(peakOf(excerpt(frames, 40, 400)), playing / 2);
        QCOMPARE_GT(peakOf(excerpt(frames, 900, 1200)), playing * 0.99F);
    }

    void noLoopOrChangeClicks()
    {
        Conductor conductor(studies("echo=0.4 room=0.3 pump=0.5"));
        conductor.setScene(kThin);
        Frames frames = record(conductor, 9000);
        std::mt19937 random(1);
        const auto below = [&random](unsigned count) { return int(random() % count); };
        for (int i = 0; i < 250; ++i) {
            Scene scene{Tune(below(2)), below(2) ? Phase::Playing : Phase(below(4)), 1 + below(2),
                        below(2) == 0};
            if (below(8) == 0)
                scene.tune.reset();
            conductor.setScene(scene);
            conductor.duck(below(4) == 0 ? 300 : 0);
            const Frames more = record(conductor, below(below(8) == 0 ? 6000 : 900));
            frames.insert(frames.end(), more.begin(), more.end());
        }
        QCOMPARE_GT(peakOf(frames), 0.3F);
        QCOMPARE_LT(sharpestCornerOf(frames), 0.003F);
    }
};

QUADWELL_SUITE(ConductorTest)
#include "conductor_test.moc"
