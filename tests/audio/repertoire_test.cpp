#include "tests/audio/meter.h"
#include "tests/support/suite.h"
#include "ui/audio/repertoire.h"

#include <set>

using namespace quadwell;
using namespace quadwell::music;
using namespace quadwell::test;

namespace {

constexpr double kLoudness = -17; // LUFS

Frames perform(const Score &score, double ms, int layers = kLayers, bool danger = false)
{
    Conductor conductor({score});
    conductor.setScene({.tune = Tune::Menu, .layers = layers, .danger = danger});
    return record(conductor, ms);
}

std::set<int> pitchesOf(const Score &score, int instrument)
{
    std::set<int> pitches;
    for (const auto *bars : {&score.bars, &score.win, &score.lose}) {
        for (const Bar &bar : *bars) {
            for (const music::Note &note : bar) {
                if (note.instrument == instrument)
                    pitches.insert(note.pitch);
            }
        }
    }
    return pitches;
}

/// The strongest partial that is no harmonic of a held note, in dB beside the strongest of all.
double aliasingOf(Instrument instrument, int pitch)
{
    // What spreads the harmonics on purpose is taken away, and the filter opened.
    instrument = {.wave = instrument.wave,
                  .fm = instrument.fm,
                  .ratio = instrument.ratio,
                  .fall = 20'000,
                  .sustain = 1};
    const Frames frames =
        perform({.instruments = {instrument}, .bars = {{{0, 0, 16, pitch, 1.25F}}}}, 400);
    const std::vector<double> powers = spectrumOf(excerpt(frames, 50, 400));
    const double hertz = 440 * std::exp2((pitch - 69) / 12.0);
    double stray = 0;
    for (int bin = 0; bin < int(powers.size()); ++bin) {
        if (std::abs(std::remainder(bin * kHertzPerBin, hertz)) > 5 * kHertzPerBin)
            stray = std::max(stray, powers[bin]);
    }
    return 10 * std::log10(stray / std::ranges::max(powers));
}

} // namespace

/// Each test runs once for each piece.
class RepertoireTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("tune");
        for (int tune = 0; tune < kTuneCount; ++tune)
            QTest::newRow(m_repertoire[tune].title.c_str()) << tune;
    }

    void lastsTwoMinutesAndKeepsChanging()
    {
        const std::span loop = std::span(score().bars).subspan(score().loopStart);
        QCOMPARE_GE(score().msTo(loop.size()) / Band::kDangerTempo, 120'000);
        std::size_t fresh = 0;
        for (auto bar = loop.begin(); bar != loop.end(); ++bar)
            fresh += int(std::find(loop.begin(), bar, *bar) == bar);
        QCOMPARE_GT(fresh, loop.size() * 3 / 4);
    }

    void theWholePieceIsEvenCleanWideAndInKey()
    {
        const double seam = score().msTo(score().bars.size());
        const Frames frames = perform(score(), seam + 1000);
        const double loudness = loudnessOf(frames);
        double inKey = 0;
        const auto chroma = chromaOf(frames);
        for (int pitch = 0; pitch < 12; ++pitch)
            inKey += score().key.inScale(pitch) ? chroma[pitch] : 0;
        qInfo("%.1f LUFS, peak %.2f, width %.1f dB, %.1f%% in key", loudness, peakOf(frames),
              widthOf(frames), 100 * inKey);
        QCOMPARE_LT(std::abs(loudness - kLoudness), 0.5);
        QCOMPARE_LT(peakOf(frames), 0.8F);
        QVERIFY(widthOf(frames) > -18 && widthOf(frames) < -6);
        QCOMPARE_GT(inKey,
                    0.85); // overtones, drums and borrowed notes are the rest; chance is 0.58
        for (int ms = 0; ms < seam - 3000; ms += 3000)
            QCOMPARE_LT(std::abs(loudnessOf(excerpt(frames, ms, ms + 3000)) - kLoudness), 7);
        // The return is no sharper than the music's own first arrival at that bar.
        const double arrival = score().msTo(score().loopStart);
        QCOMPARE_LT(sharpestCornerOf(excerpt(frames, seam - 20, seam + 20)),
                    1.5F * sharpestCornerOf(excerpt(frames, arrival - 20, arrival + 20)));
    }

    void layersAndDangerKeepTheLevel()
    {
        const Frames thin = perform(score(), 20'000, 1);
        const Frames tight = perform(score(), 20'000, kLayers, true);
        QCOMPARE_LT(std::abs(loudnessOf(thin) - kLoudness), 2.5);
        QCOMPARE_LT(std::abs(loudnessOf(tight) - kLoudness), 2.5);
        QCOMPARE_LT(peakOf(tight), 0.8F);
    }

    void aGamePieceHasEveryLayerAndEndsOnItsTonic()
    {
        QFETCH_GLOBAL(int, tune);
        if (Tune(tune) == Tune::Menu)
            return;
        std::set<int> layers;
        for (int voice = 0; voice < int(score().instruments.size()); ++voice) {
            QVERIFY(!pitchesOf(score(), voice).empty());
            layers.insert(score().instruments[voice].layer);
        }
        QCOMPARE(int(layers.size()), kLayers);
        for (const auto *ending : {&score().win, &score().lose}) {
            QVERIFY(!ending->empty());
            int lowest = 127;
            for (const music::Note &note : ending->back())
                lowest = note.pitch > 0 ? std::min(lowest, note.pitch) : lowest;
            QCOMPARE(lowest % 12, score().key.tonic);
        }
    }

    void noVoiceAliasesAtEitherEndOfItsRange()
    {
        double worst = -200;
        for (int voice = 0; voice < int(score().instruments.size()); ++voice) {
            const Instrument &instrument = score().instruments[voice];
            if (instrument.drum > 0)
                continue;
            const std::set<int> pitches = pitchesOf(score(), voice);
            for (const int pitch : {*pitches.begin(), *pitches.rbegin()})
                worst = std::max(worst, aliasingOf(instrument, pitch));
        }
        qInfo("%.0f dB", worst);
        QCOMPARE_LT(worst, -60);
    }

private:
    const Score &score() const
    {
        QFETCH_GLOBAL(int, tune);
        return m_repertoire[tune];
    }

    const Repertoire m_repertoire = readRepertoire();
};

QUADWELL_SUITE(RepertoireTest)
#include "repertoire_test.moc"
