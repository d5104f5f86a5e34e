// Renders a score to a WAV file, and prints what can be measured. docs/music.md has examples.

#include "tests/audio/meter.h"
#include "ui/music/score_reader.h"

#include <QCommandLineParser>
#include <QDataStream>
#include <QFile>

#include <cstdio>
#include <ctime>

using namespace quadwell;
using namespace quadwell::music;

namespace {

bool writeWav(const QString &path, const test::Frames &frames)
{
    constexpr quint16 floatFormat = 3;
    const auto size = static_cast<quint32>(frames.size() * sizeof(Frame));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out.writeRawData("RIFF", 4);
    out << size + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << floatFormat << quint16{2} << quint32{kSampleRate}
        << quint32{kSampleRate * sizeof(Frame)} << quint16{sizeof(Frame)} << quint16{32};
    out.writeRawData("data", 4);
    out << size;
    for (const Frame &frame : frames)
        out << frame.left << frame.right;
    return out.status() == QDataStream::Ok && file.flush();
}

/// The intro, the loop, its first bar again, and the winning ending.
test::Frames perform(const Score &score, Scene scene)
{
    Conductor conductor({score});
    conductor.setScene(scene);
    const double pace = scene.danger ? Band::kDangerTempo : 1;
    test::Frames frames = test::record(conductor, score.msTo(score.bars.size() + 1) / pace - 10);
    scene.phase = Scene::Phase::Won;
    conductor.setScene(scene);
    while (!conductor.asleep())
        std::ranges::copy(test::record(conductor, 100), std::back_inserter(frames));
    return frames;
}

void printNotes(const Score &score)
{
    std::puts("voice,step,length,pitch");
    for (int bar = 0; bar < int(score.bars.size()); ++bar) {
        for (const music::Note &note : score.bars[bar]) {
            std::printf("%s,%d,%d,%d\n", score.instruments[note.instrument].name.c_str(),
                        bar * score.stepsPerBar() + note.step, note.length, note.pitch);
        }
    }
}

void printBalance(const Score &score)
{
    for (int voice = 0; voice < int(score.instruments.size()); ++voice) {
        const Instrument &instrument = score.instruments[voice];
        Score solo = score;
        solo.win.clear();
        for (Bar &bar : solo.bars)
            std::erase_if(bar,
                          [voice](const music::Note &note) { return note.instrument != voice; });
        const auto frames = perform(solo, {.tune = Tune::Menu, .danger = instrument.dangerOnly});
        std::printf("%-8s %.1f LUFS\n", instrument.name.c_str(), test::loudnessOf(frames));
    }
}

int render(const Score &score, const QCommandLineParser &options)
{
    const std::clock_t start = std::clock();
    const test::Frames frames = perform(score, {.tune = Tune::Menu,
                                                .layers = options.value("layers").toInt(),
                                                .danger = options.isSet("danger")});
    const double cpu = double(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%s: repeats after %.0f s, %.1f LUFS, peak %.2f, %.2f%% of a core\n",
                score.title.c_str(), score.msTo(score.bars.size() - score.loopStart) / 1000,
                test::loudnessOf(frames), test::peakOf(frames),
                100 * cpu * kSampleRate / double(frames.size()));
    if (options.isSet("wav") && !writeWav(options.value("wav"), frames)) {
        std::fprintf(stderr, "Cannot write %s\n", qPrintable(options.value("wav")));
        return 1;
    }
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    options.addPositionalArgument("score", "A .score file.");
    options.addOptions({{"wav", "Write the sound to this file.", "file"},
                        {"layers", "Play only this many layers.", "1-4", QString::number(kLayers)},
                        {"danger", "Play as when the stack is near the top."},
                        {"balance", "Print the loudness of each voice alone."},
                        {"notes", "Print every note as CSV, for a piano roll."}});
    options.process(application);
    if (options.positionalArguments().size() != 1)
        options.showHelp(2);
    QFile file(options.positionalArguments().constFirst());
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error(file.errorString().toStdString());
        const Score score = readScore(file.readAll().toStdString());
        if (options.isSet("notes"))
            printNotes(score);
        else if (options.isSet("balance"))
            printBalance(score);
        else
            return render(score, options);
    } catch (const std::runtime_error &error) {
        std::fprintf(stderr, "%s: %s\n", qPrintable(file.fileName()), error.what());
        return 1;
    }
    return 0;
}
