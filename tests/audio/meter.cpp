#include "tests/audio/meter.h"

#include <complex>
#include <numeric>

namespace quadwell::test {
namespace {

constexpr double kTau = 2 * std::numbers::pi;

struct Biquad {
    double pass(double input)
    {
        const double output = b0 * input + z1;
        z1 = b1 * input - a1 * output + z2;
        z2 = b2 * input - a2 * output;
        return output;
    }

    double b0, b1, b2, a1, a2;
    double z1 = 0, z2 = 0;
};

/// The standard's filters for 48 kHz.
struct KWeighting {
    double power(double sample)
    {
        const double weighted = highPass.pass(shelf.pass(sample + 1e-9));
        return weighted * weighted;
    }

    Biquad shelf{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241,
                 0.73248077421585};
    Biquad highPass{1, -2, 1, -1.99004745483398, 0.99007225036621};
};

double meanAbove(const std::vector<double> &powers, double gate)
{
    double sum = 0;
    int count = 0;
    for (const double power : powers) {
        sum += power > gate ? power : 0;
        count += int(power > gate);
    }
    return count > 0 ? sum / count : gate;
}

/// Stockham's FFT, which needs no bit reversal.
void transform(std::vector<std::complex<double>> &values)
{
    auto other = values;
    for (std::size_t half = values.size() / 2, stride = 1; half > 0; half /= 2, stride *= 2) {
        for (std::size_t i = 0; i < half; ++i) {
            const auto turn = std::polar(1.0, -kTau * double(i) / double(2 * half));
            for (std::size_t j = 0; j < stride; ++j) {
                const auto first = values[j + stride * i];
                const auto second = values[j + stride * (i + half)];
                other[j + stride * 2 * i] = first + second;
                other[j + stride * (2 * i + 1)] = (first - second) * turn;
            }
        }
        values.swap(other);
    }
}

} // namespace

Frames record(music::Conductor &conductor, double ms)
{
    Frames frames(static_cast<std::size_t>(ms * kFramesPerMs));
    conductor.render(frames);
    return frames;
}

Excerpt excerpt(Excerpt frames, double fromMs, double toMs)
{
    return frames.first(static_cast<std::size_t>(toMs * kFramesPerMs))
        .subspan(static_cast<std::size_t>(fromMs * kFramesPerMs));
}

float peakOf(Excerpt frames)
{
    float most = 0;
    for (const Frame &frame : frames)
        most = std::max({most, std::abs(frame.left), std::abs(frame.right)});
    return most;
}

double loudnessOf(Excerpt frames)
{
    constexpr std::size_t hop = kSampleRate / 10;
    constexpr double absoluteGate = 1.17e-7; // -70 LUFS
    std::array<KWeighting, 2> ears;
    std::vector<double> hops(frames.size() / hop);
    for (std::size_t i = 0; i < hops.size() * hop; ++i)
        hops[i / hop] += ears[0].power(frames[i].left) + ears[1].power(frames[i].right);
    std::vector<double> blocks;
    for (std::size_t i = 3; i < hops.size(); ++i)
        blocks.push_back((hops[i - 3] + hops[i - 2] + hops[i - 1] + hops[i]) / (4 * hop));
    const double gate = std::max(absoluteGate, meanAbove(blocks, absoluteGate) / 10);
    return 10 * std::log10(meanAbove(blocks, gate)) - 0.691;
}

float sharpestCornerOf(Excerpt frames)
{
    float most = 0;
    for (std::size_t i = 2; i < frames.size(); ++i) {
        for (const auto ear : {&Frame::left, &Frame::right}) {
            most = std::max(
                most, std::abs(frames[i].*ear - 2 * (frames[i - 1].*ear) + frames[i - 2].*ear));
        }
    }
    return most;
}

double widthOf(Excerpt frames)
{
    double sum = 0;
    double difference = 0;
    for (const auto &[left, right] : frames) {
        sum += (left + right) * (left + right);
        difference += (left - right) * (left - right);
    }
    return 10 * std::log10(difference / sum);
}

std::vector<double> spectrumOf(Excerpt frames)
{
    std::vector<std::complex<double>> values(kSpectrumSize);
    for (std::size_t i = 0; i < kSpectrumSize; ++i) {
        const double angle = kTau * double(i) / kSpectrumSize; // a Blackman-Harris window
        values[i] = frames[i].left
                    * (0.35875 - 0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle)
                       - 0.01168 * std::cos(3 * angle));
    }
    transform(values);
    std::vector<double> powers(kSpectrumSize / 2);
    for (std::size_t bin = 0; bin < powers.size(); ++bin)
        powers[bin] = std::norm(values[bin]);
    return powers;
}

std::array<double, 12> chromaOf(Excerpt frames)
{
    std::array<double, 12> chroma{};
    for (std::size_t at = 0; at + kSpectrumSize <= frames.size(); at += 2 * kSpectrumSize) {
        const std::vector<double> powers = spectrumOf(frames.subspan(at));
        for (int bin = int(200 / kHertzPerBin); bin < int(2000 / kHertzPerBin); ++bin)
            chroma[std::lround(69 + 12 * std::log2(bin * kHertzPerBin / 440)) % 12] += powers[bin];
    }
    const double total = std::accumulate(chroma.begin(), chroma.end(), 0.0);
    for (double &share : chroma)
        share /= total;
    return chroma;
}

} // namespace quadwell::test
